#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "puzzle/problem.hpp"
#include "puzzle/puzzle.hpp"

namespace tandem {

/// A puzzle in the judge's own digits, not yet checked.
///
/// Carts: 0 empty, 1 red, 2 blue, 3 red's goal, 4 blue's goal, 5 wall. Robot: 0 empty, 1 wall.
struct JudgeGrid {
  Kind kind = Kind::Carts;
  int rows = 0;
  int columns = 0;
  std::vector<std::uint8_t> digits;  ///< rows * columns of them, row by row.
  std::optional<Position> start;     ///< Robot only. The judge's, if there is none.
  std::optional<Cell> goal;          ///< Likewise.

  friend bool operator==(const JudgeGrid&, const JudgeGrid&) = default;
};

Checked<Puzzle> readJudgeGrid(const JudgeGrid& written);
JudgeGrid writeJudgeGrid(const Puzzle& puzzle);

}  // namespace tandem
