#include "robot/solver.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "grid/distances.hpp"

namespace tandem::robot {
namespace {

constexpr Work kWorkPerPose = 2;

/// How a move shifts the top-left cell of a lying robot. For an upright one, swap the axes.
struct Shift {
  int across;
  int along;
  bool turns;
};
constexpr std::array<Shift, 8> kShifts{{
    {-1, 0, true}, {-1, 1, true}, {-1, 0, false},  // To the side before,
    {0, 0, true}, {0, 1, true}, {1, 0, false},     // to the side after,
    {0, -1, false}, {0, 1, false},                 // and end first.
}};

constexpr Cell offsetOf(const Shift& shift, int upright) {
  return upright == 0 ? Cell{shift.across, shift.along} : Cell{shift.along, shift.across};
}

// A record counts moves down from the top and keeps the last move in its low bits. So a better
// record is a larger one, and a pose that is not yet reached needs no test of its own.
constexpr std::uint32_t kMoveMask = kShifts.size() - 1;

constexpr std::uint32_t recordOf(int moves) {
  return ~static_cast<std::uint32_t>(moves) * kShifts.size();
}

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
    : floor_(puzzle.grid), start_(puzzle.start), goal_(puzzle.goals[0]), records_(std::size_t{2} * floor_.size()) {
  const auto [a, b] = start_;
  const Pose pose{std::min(a.row, b.row), std::min(a.column, b.column), a.row == b.row ? 0U : 1U};
  records_[indexOf(pose)] = recordOf(0);
  pending_[0].push_back(pose);
  outcome_.atLeast = estimate(pose.row, pose.column, pose.upright);
}

void Solver::advance(Work budget) {
  for (; outcome_.status == Status::Undecided && budget > 0; budget -= kWorkPerPose) {
    if (pending_[0].empty()) {
      pending_[0].swap(pending_[1]);
      pending_[1].swap(pending_[2]);
      ++outcome_.atLeast;
      if (pending_[0].empty() && pending_[1].empty()) {
        outcome_ = {.status = Status::Unsolvable, .plan = {}, .obstacle = findObstacle()};
      }
      continue;
    }
    const Pose pose = pending_[0].back();
    pending_[0].pop_back();
    const int left = estimate(pose.row, pose.column, pose.upright);
    if (left == 0) {
      outcome_.status = Status::Optimal;
      outcome_.plan = planTo(pose);
    } else if (pose.upright == 0) {
      expand<0>(pose, outcome_.atLeast - left);
    } else {
      expand<1>(pose, outcome_.atLeast - left);
    }
  }
}

// The last one offered is the first one expanded, so a plan slides straight on where it can.
template <int Upright>
void Solver::expand(Pose pose, int moves) {
  const int index = indexOf(pose);
  if ((records_[index] & ~kMoveMask) != recordOf(moves)) return;  // Reached sooner since.
  const Node node = index >> 1;
  const int along = Upright == 0 ? 1 : floor_.stride();
  const int across = Upright == 0 ? floor_.stride() : 1;
  const std::uint32_t record = recordOf(moves + 1);
  if (floor_.isOpen(node - across) && floor_.isOpen(node - across + along)) {
    offer<Upright, 0>(pose, index, record);
    offer<Upright, 1>(pose, index, record);
    offer<Upright, 2>(pose, index, record);
  }
  if (floor_.isOpen(node + across) && floor_.isOpen(node + across + along)) {
    offer<Upright, 3>(pose, index, record);
    offer<Upright, 4>(pose, index, record);
    offer<Upright, 5>(pose, index, record);
  }
  if (floor_.isOpen(node - along)) offer<Upright, 6>(pose, index, record);
  if (floor_.isOpen(node + 2 * along)) offer<Upright, 7>(pose, index, record);
}

// A template, so that each move's offsets are constants.
template <int Upright, int Move>
[[gnu::always_inline]] inline void Solver::offer(Pose from, int index, std::uint32_t record) {
  constexpr Cell kOffset = offsetOf(kShifts[Move], Upright);
  constexpr int kUpright = kShifts[Move].turns ? 1 - Upright : Upright;
  std::uint32_t& known = records_[index + 2 * (kOffset.row * floor_.stride() + kOffset.column) + kUpright - Upright];
  if (known >= record) return;
  known = record | Move;
  const int row = from.row + kOffset.row;
  const int column = from.column + kOffset.column;
  const int added = 1 + estimate(row, column, kUpright) - estimate(from.row, from.column, Upright);
  pending_[added].push_back({row, column, kUpright});
}

[[gnu::always_inline]] inline int Solver::estimate(int row, int column, int upright) const {
  const auto gap = [](int first, int last, int to) { return std::max(std::max(first - to, to - last), 0); };
  return gap(row, row + upright, goal_.row) + gap(column, column + 1 - upright, goal_.column);
}

Plan Solver::planTo(Pose last) const {
  Plan plan(outcome_.atLeast + 1, start_);
  Pose pose = last;
  for (int turn = outcome_.atLeast; turn > 0; --turn) {
    const Cell first{pose.row, pose.column};
    plan[turn] = {first, first + (pose.upright == 0 ? Cell{0, 1} : Cell{1, 0})};
    const Shift& shift = kShifts[records_[indexOf(pose)] & kMoveMask];
    const unsigned upright = shift.turns ? 1U - pose.upright : pose.upright;
    const Cell before = first - offsetOf(shift, static_cast<int>(upright));
    pose = {before.row, before.column, upright};
  }
  for (std::size_t turn = 1; turn < plan.size(); ++turn) {
    plan[turn] = following(plan[turn - 1], plan[turn]);
  }
  return plan;
}

// Take the covered cell that is nearest to the goal on foot. The next cell on that walk is open,
// and is not straight ahead, or the robot would have slid there. So it lies round a corner.
Obstacle Solver::findObstacle() const {
  const std::vector<int> distances = distancesFrom(floor_, floor_.nodeOf(goal_));
  Node nearest = floor_.nodeOf(start_[0]);
  if (distances[nearest] == kUnreachable) return {"goal-walled-off", goal_};
  for (int index = 0; index < 2 * floor_.size(); ++index) {
    if (records_[index] == 0) continue;
    for (const Node node : {index / 2, index / 2 + (index % 2 == 0 ? 1 : floor_.stride())}) {
      if (distances[node] < distances[nearest]) nearest = node;
    }
  }
  return {"no-room-to-turn", floor_.cellOf(nearest)};
}

}  // namespace tandem::robot
