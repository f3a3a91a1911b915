#include "grid/floor.hpp"

#include <algorithm>
#include <cstddef>

namespace tandem {

Floor::Floor(const Grid& grid)
    : stride_(grid.columns + 2), closed_(static_cast<std::size_t>(grid.rows + 2) * stride_, 1) {
  for (int row = 0; row < grid.rows; ++row) {
    std::copy_n(&grid.walls[grid.indexOf({row, 0})], grid.columns, &closed_[nodeOf({row, 0})]);
  }
}

}  // namespace tandem
