#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "puzzle/puzzle.hpp"
#include "puzzle/rule.hpp"

namespace tandem::robot {

inline bool isFinished(const Puzzle& puzzle, const Position& at) {
  return at[0] == puzzle.goals[0] || at[1] == puzzle.goals[0];
}

/// Judges one move. The robot has no front, so either position may list its cells in either order.
Verdict judge(const Grid& grid, const Position& from, const Position& to);

/// Numbers the poses: two to a cell, since lying and standing differ, by the robot's top-left cell,
/// since it has no front.
inline int poseIndex(const Grid& grid, const Position& at) {
  return 2 * std::min(grid.indexOf(at[0]), grid.indexOf(at[1])) + (at[0].row == at[1].row ? 0 : 1);
}

/// The moves that a search tries: the four slides, then about each end a swing to each of its four
/// sides. Only two swings about each end are quarter turns: a third stays put, and the fourth
/// covers the same cells as a slide. Each end keeps its place in the Position.
inline constexpr std::size_t kCandidates = 12;
Position candidateMove(const Position& from, std::size_t number);

/// Every position that judge() allows next, once.
std::vector<Position> legalMoves(const Grid& grid, const Position& from);

}  // namespace tandem::robot
