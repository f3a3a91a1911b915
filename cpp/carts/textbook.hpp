#pragma once

#include <optional>

#include "carts/rules.hpp"

namespace tandem::carts {

/// The fewest turns from `state`, if there is a plan, by plain backtracking: try every legal turn,
/// and give up on a branch that cannot beat the best so far. Exponential: for small boards only.
std::optional<int> textbookTurns(const Puzzle& puzzle, const State& state);

}  // namespace tandem::carts
