#include "robot/solver.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "grid/distances.hpp"

namespace tandem::robot {
namespace {

constexpr int kMovesEachWay = 8;
constexpr std::uint8_t kStartMark = 0xFF;
constexpr Work kWorkPerPose = 4;

/// Orders the cells of `next` so that each is the same end of the robot as in `previous`.
Position following(const Position& previous, Position next) {
  const bool isSlide = (previous[0].row == previous[1].row) == (next[0].row == next[1].row);
  const bool inOrder = isSlide ? next[1] - next[0] == previous[1] - previous[0]
                               : next[0] == previous[0] || next[1] == previous[1];
  if (!inOrder) std::swap(next[0], next[1]);
  return next;
}

}  // namespace

Solver::Solver(const Puzzle& puzzle)
    : floor_(puzzle.grid),
      start_(puzzle.start),
      goal_(floor_.nodeOf(puzzle.goals[0])),
      moves_{movesFor(1, floor_.stride(), 1), movesFor(floor_.stride(), 1, -1)},
      arrival_(std::size_t{2} * floor_.size()),
      layer_{poseOf(start_)} {
  arrival_[layer_.front()] = kStartMark;
}

/// `along` leads from the top-left cell to the other; a quarter turn adds `turn` to the pose.
Solver::Moves Solver::movesFor(int along, int across, int turn) {
  const std::array before{-across, along - across};
  const std::array after{across, along + across};
  return {{
      {{-along, -along}, -2 * along},
      {{2 * along, 2 * along}, 2 * along},
      {before, -2 * across},
      {after, 2 * across},
      {before, -2 * across + turn},
      {before, 2 * (along - across) + turn},
      {after, turn},
      {after, 2 * along + turn},
  }};
}

void Solver::advance(Work budget) {
  for (; outcome_.status == Status::Undecided && budget > 0; budget -= kWorkPerPose) {
    const Pose pose = layer_.back();
    layer_.pop_back();
    if (const auto [first, second] = nodesOf(pose); first == goal_ || second == goal_) {
      outcome_.status = Status::Optimal;
      outcome_.plan = planTo(pose);
      return;
    }
    expand(pose);
    if (!layer_.empty()) continue;
    layer_.swap(nextLayer_);
    ++outcome_.atLeast;
    if (layer_.empty()) {
      outcome_ = {.status = Status::Unsolvable, .plan = {}, .obstacle = findObstacle()};
    }
  }
}

void Solver::expand(Pose pose) {
  const Node node = pose / 2;
  int mark = pose % 2 * kMovesEachWay;
  for (const Move& move : moves_[pose % 2]) {
    ++mark;
    if (!floor_.isOpen(node + move.needs[0]) || !floor_.isOpen(node + move.needs[1])) continue;
    const Pose next = pose + move.change;
    if (arrival_[next] != 0) continue;
    arrival_[next] = static_cast<std::uint8_t>(mark);
    nextLayer_.push_back(next);
  }
}

Solver::Pose Solver::poseOf(const Position& at) const {
  const Node topLeft = std::min(floor_.nodeOf(at[0]), floor_.nodeOf(at[1]));
  return 2 * topLeft + (at[0].row == at[1].row ? 0 : 1);
}

std::array<Node, 2> Solver::nodesOf(Pose pose) const {
  return {pose / 2, pose / 2 + (pose % 2 == 0 ? 1 : floor_.stride())};
}

Plan Solver::planTo(Pose last) const {
  Plan plan(outcome_.atLeast + 1, start_);
  Pose pose = last;
  for (int turn = outcome_.atLeast; turn > 0; --turn) {
    const auto [first, second] = nodesOf(pose);
    plan[turn] = {floor_.cellOf(first), floor_.cellOf(second)};
    const int move = arrival_[pose] - 1;
    pose -= moves_[move / kMovesEachWay][move % kMovesEachWay].change;
  }
  for (std::size_t turn = 1; turn < plan.size(); ++turn) {
    plan[turn] = following(plan[turn - 1], plan[turn]);
  }
  return plan;
}

// Take the covered cell that is nearest to the goal on foot. The next cell on that walk is open,
// and is not straight ahead, or the robot would have slid there. So it lies round a corner.
Obstacle Solver::findObstacle() const {
  const std::vector<int> distances = distancesFrom(floor_, goal_);
  Node nearest = floor_.nodeOf(start_[0]);
  if (distances[nearest] == kUnreachable) return {"goal-walled-off", floor_.cellOf(goal_)};
  for (Pose pose = 0; pose < 2 * floor_.size(); ++pose) {
    if (arrival_[pose] == 0) continue;
    for (const Node node : nodesOf(pose)) {
      if (distances[node] < distances[nearest]) nearest = node;
    }
  }
  return {"no-room-to-turn", floor_.cellOf(nearest)};
}

}  // namespace tandem::robot
