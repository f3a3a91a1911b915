#pragma once

#include <vector>

#include "puzzle/puzzle.hpp"
#include "puzzle/rule.hpp"

namespace tandem::robot {

inline bool isFinished(const Puzzle& puzzle, const Position& at) {
  return at[0] == puzzle.goals[0] || at[1] == puzzle.goals[0];
}

/// Judges one move. The robot has no front, so either position may list its cells in either order.
Verdict judge(const Grid& grid, const Position& from, const Position& to);

/// Every position that judge() allows next.
std::vector<Position> legalMoves(const Grid& grid, const Position& from);

}  // namespace tandem::robot
