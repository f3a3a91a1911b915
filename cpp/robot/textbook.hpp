#pragma once

#include <optional>

#include "puzzle/puzzle.hpp"

namespace tandem::robot {

/// The fewest moves, if there is a way, by plain breadth-first search: the queue holds positions in
/// order of distance, so the first one on the goal is a nearest.
std::optional<int> textbookTurns(const Puzzle& puzzle);

}  // namespace tandem::robot
