#pragma once

#include <array>
#include <cstdlib>
#include <vector>

namespace tandem {

/// A place on a board, counted from 0 at the top left; or the offset between two places.
struct Cell {
  int row = 0;
  int column = 0;

  friend constexpr bool operator==(Cell, Cell) = default;
  friend constexpr Cell operator+(Cell a, Cell b) { return {a.row + b.row, a.column + b.column}; }
  friend constexpr Cell operator-(Cell a, Cell b) { return {a.row - b.row, a.column - b.column}; }
};

/// Two cells that move together: the red and the blue cart, or the ends of the robot.
using Position = std::array<Cell, 2>;

/// The start, then the position after each turn.
using Plan = std::vector<Position>;

/// Up, right, down, left.
inline constexpr std::array<Cell, 4> kDirections{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};

inline bool areNeighbours(Cell a, Cell b) {
  return std::abs(a.row - b.row) + std::abs(a.column - b.column) == 1;
}

}  // namespace tandem
