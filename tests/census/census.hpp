#pragma once

#include <cstdint>
#include <map>
#include <string>

// Solves every legal cart board of one size, to hold the solver to counts that were made apart.
namespace tandem::test {

/// How many boards have each answer, with 0 for no solution.
using Counts = std::map<int, std::int64_t>;

/// On every core.
Counts countAnswers(int rows, int columns);

/// One size of tests/data/carts-census.json. Empty for a size that has no legal board.
Counts expectedAnswers(int rows, int columns);

}  // namespace tandem::test
