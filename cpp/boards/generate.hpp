#pragma once

#include <cstdint>

#include "puzzle/problem.hpp"
#include "puzzle/puzzle.hpp"

namespace tandem::boards {

/// | | carts | robot |
/// |---|---|---|
/// | Easy | Neither delays the slower one. | Slides alone are as quick as on the empty board. |
/// | Medium | They cost each other one turn. | It must turn, and the walls cost at most one move. |
/// | Hard | They cost each other two or more. | It must turn, and the walls cost two or more. |
enum class Difficulty : std::uint8_t { Easy, Medium, Hard };

inline constexpr int kLongestGenerated = 20;

/// A solvable puzzle. Candidates come from the seed alone, and are kept or dropped by their exact
/// answers alone, so no change to a solver can change what a seed gives.
Checked<Puzzle> generate(Kind kind, int rows, int columns, Difficulty difficulty,
                         std::uint64_t seed);

}  // namespace tandem::boards
