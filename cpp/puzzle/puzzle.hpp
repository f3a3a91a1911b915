#pragma once

#include <cstdint>

#include "grid/grid.hpp"

namespace tandem {

enum class Kind : std::uint8_t { Carts, Robot };

/// The carts' places in a Position.
inline constexpr int kRed = 0;
inline constexpr int kBlue = 1;

/// A board of either kind. Everything but findProblem() expects a valid one.
struct Puzzle {
  Kind kind = Kind::Carts;
  Grid grid;
  Position start{};
  Position goals{};  ///< Each cart's own. Either end of the robot may take its goal, so both agree.

  /// The robot's start or goal was spelled out though the judge's would have done. No rule reads
  /// these; they let a link give back the very object that it was made from.
  bool statesStart = false;
  bool statesGoal = false;

  friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

/// Where the judge puts the robot and its goal.
inline constexpr Position kJudgeStart{{{0, 0}, {0, 1}}};

inline Cell judgeGoal(const Grid& grid) {
  return {grid.rows - 1, grid.columns - 1};
}

/// Whether a written form of this robot puzzle has to name the start, or the goal.
inline bool namesStart(const Puzzle& puzzle) {
  return puzzle.statesStart || puzzle.start != kJudgeStart;
}

inline bool namesGoal(const Puzzle& puzzle) {
  return puzzle.statesGoal || puzzle.goals[0] != judgeGoal(puzzle.grid);
}

}  // namespace tandem
