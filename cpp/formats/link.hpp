#pragma once

#include <string_view>

#include "puzzle/problem.hpp"
#include "puzzle/puzzle.hpp"

namespace tandem {

/// Reads a bare code or a whole link, along with whatever a chat app or a sentence has left around
/// it: brackets, full stops, Korean particles (raw or percent-encoded) and `&key=value` options.
Checked<Puzzle> decodeLink(std::string_view text);

}  // namespace tandem
