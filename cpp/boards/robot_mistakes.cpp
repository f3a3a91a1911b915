#include "boards/robot_mistakes.hpp"

#include <algorithm>
#include <cstddef>

#include "robot/rules.hpp"

namespace tandem::boards {
namespace {

enum RobotMistake : std::uint8_t {
  IgnoreSweep,
  IgnoreOrientation,
  NoTurns,
  OnePivot,
  GoalOnlyLying,
  GoalOnlyUpright,
  NoSlideUp,  ///< And then the other directions.
};

/// And then the other fifteen.
constexpr int kMissingMove = NoSlideUp + 4;

/// The robot::candidateMove numbers of the eight real moves, lying and upright.
constexpr std::array<std::array<std::size_t, 8>, 2> kRealMoves{
    {{0, 1, 2, 3, 4, 6, 8, 10}, {0, 1, 2, 3, 5, 7, 9, 11}}};

bool forbids(int mistake, int pose, int move) {
  if (mistake == NoTurns) return move >= 4;
  if (mistake == OnePivot) return move >= 6;
  return (move < 4 && mistake == NoSlideUp + move) ||
         mistake == kMissingMove + 8 * (pose % 2) + move;
}

}  // namespace

MistakenRobot::MistakenRobot(const Puzzle& puzzle)
    : puzzle_(puzzle), moves_(std::size_t{2} * puzzle.grid.size()) {
  const Grid& grid = puzzle.grid;
  for (int pose = 0; pose < std::ssize(moves_); ++pose) {
    const Position from = positionOf(pose);
    if (!grid.contains(from[1]) || grid.isWall(from[0]) || grid.isWall(from[1])) continue;
    for (std::size_t move = 0; move < 8; ++move) {
      const Position to = robot::candidateMove(from, kRealMoves[pose % 2][move]);
      const Rule broken = robot::judge(grid, from, to).broken;
      if (broken == Rule::None || broken == Rule::SweptWall)
        moves_[pose][move] = {robot::poseIndex(grid, to), broken != Rule::None};
    }
  }
}

Position MistakenRobot::positionOf(int pose) const {
  const Cell first = puzzle_.grid.cellAt(pose / 2);
  return {first, first + Cell{pose % 2, 1 - pose % 2}};
}

Plan MistakenRobot::plan(int mistake) const {
  const auto keyOf = [&](int pose) { return mistake == IgnoreOrientation ? pose & ~1 : pose; };
  const int goal = 2 * puzzle_.grid.indexOf(puzzle_.goals[0]);
  const auto isFinish = [&](int pose) {
    return (pose == goal - 2 && mistake != GoalOnlyUpright) ||
           (pose == goal - 2 * puzzle_.grid.columns + 1 && mistake != GoalOnlyLying);
  };
  const int start = robot::poseIndex(puzzle_.grid, puzzle_.start);
  std::vector<int> before(moves_.size(), -1);
  std::vector<int> queue{start};
  before[keyOf(start)] = start;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    int pose = queue[head];
    if (isFinish(pose)) {
      Plan plan{positionOf(pose)};
      while (pose != start) plan.push_back(positionOf(pose = before[keyOf(pose)]));
      std::ranges::reverse(plan);
      return plan;
    }
    for (int move = 0; move < 8; ++move) {
      const auto [to, sweepsWall] = moves_[pose][move];
      if (to < 0 || before[keyOf(to)] >= 0 || (sweepsWall && mistake != IgnoreSweep) ||
          forbids(mistake, pose, move))
        continue;
      before[keyOf(to)] = pose;
      queue.push_back(to);
    }
  }
  return {};
}

std::optional<int> MistakenRobot::firstMissed(int mistake, const Plan& plan) const {
  for (int turn = 1; turn < std::ssize(plan); ++turn) {
    const int from = robot::poseIndex(puzzle_.grid, plan[turn - 1]);
    const int to = robot::poseIndex(puzzle_.grid, plan[turn]);
    const auto move =
        static_cast<int>(std::ranges::find(moves_[from], to, &Move::to) - moves_[from].begin());
    const bool isLast = turn + 1 == std::ssize(plan);
    if (forbids(mistake, from, move) || (isLast && mistake == GoalOnlyUpright - to % 2))
      return turn;
    // A turn about the top-left cell comes to a cell that is already marked.
    if (mistake == IgnoreOrientation && from / 2 == to / 2) return turn;
  }
  return std::nullopt;
}

}  // namespace tandem::boards
