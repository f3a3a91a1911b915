#pragma once

#include <string>
#include <string_view>

#include "puzzle/problem.hpp"
#include "puzzle/puzzle.hpp"

// The code in a link: a version, the puzzle, and a checksum. docs/links.md has the format.
// Codes sit in blog posts for good, so what version 1 means can never change.
namespace tandem {

std::string encode(const Puzzle& puzzle);

/// Reads exactly one code, in kCodeAlphabet, with nothing around it.
Checked<Puzzle> decodeCode(std::string_view code);

/// The six characters that end a code, from all those before them.
std::string checksumOf(std::string_view body);

}  // namespace tandem
