#pragma once

#include <vector>

#include "grid/floor.hpp"

namespace tandem {

/// Larger than any distance, and small enough to add one to.
inline constexpr int kUnreachable = 1 << 29;

/// The fewest steps over open cells from `source` to each node, or kUnreachable.
std::vector<int> distancesFrom(const Floor& floor, Node source);

}  // namespace tandem
