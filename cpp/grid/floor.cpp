#include "grid/floor.hpp"

#include <cstddef>

namespace tandem {

Floor::Floor(const Grid& grid)
    : stride_(grid.columns + 2), open_(static_cast<std::size_t>(grid.rows + 2) * stride_) {
  for (int row = 0; row < grid.rows; ++row) {
    for (int column = 0; column < grid.columns; ++column) {
      if (!grid.isWall({row, column})) open(nodeOf({row, column}));
    }
  }
}

}  // namespace tandem
