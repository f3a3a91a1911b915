#pragma once

#include <cstdint>
#include <vector>

#include "grid/cell.hpp"

namespace tandem {

/// A rectangle of open cells and walls.
struct Grid {
  int rows = 0;
  int columns = 0;
  std::vector<std::uint8_t> walls;  ///< Row by row: 1 for a wall, 0 for an open cell.

  static Grid empty(int rows, int columns) {
    Grid grid{rows, columns, {}};
    grid.walls.resize(grid.size());
    return grid;
  }

  [[nodiscard]] int size() const { return rows * columns; }
  [[nodiscard]] int indexOf(Cell cell) const { return cell.row * columns + cell.column; }
  [[nodiscard]] Cell cellAt(int index) const { return {index / columns, index % columns}; }

  [[nodiscard]] bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows && cell.column >= 0 && cell.column < columns;
  }

  /// The cell must be on the grid.
  [[nodiscard]] bool isWall(Cell cell) const { return walls[indexOf(cell)] != 0; }

  friend bool operator==(const Grid&, const Grid&) = default;
};

}  // namespace tandem
