#include "carts/cart.hpp"

#include <algorithm>

#include "grid/dead_ends.hpp"

namespace tandem::carts {

Cart::Cart(const Puzzle& puzzle, const State& state, int colour)
    : floor_(puzzle.grid),
      start_(floor_.nodeOf(state.at[colour])),
      goal_(floor_.nodeOf(puzzle.goals[colour])),
      seenIn_(floor_.size()),
      cameFrom_(floor_.size()) {
  for (int index = 0; index < puzzle.grid.size(); ++index) {
    if (state.visited[colour][index]) floor_.close(floor_.nodeOf(puzzle.grid.cellAt(index)));
  }
  floor_.open(start_);
  closeDeadEnds(floor_, start_, goal_);
  estimates_ = distancesFrom(floor_, goal_);
  enter(start_);
}

// A* without a heap. On a grid every step changes the estimate by exactly one, so it either keeps
// the length of the route or adds two: two stacks hold all that is pending.
int Cart::stepsHome(Node from, Node avoided) {
  ++call_;
  seenIn_[avoided] = call_;
  direct_.assign(1, {from, kNowhere});
  detours_.clear();
  for (int length = estimate(from); !direct_.empty(); length += 2) {
    while (!direct_.empty()) {
      const auto [node, previous] = direct_.back();
      direct_.pop_back();
      if (seenIn_[node] == call_) continue;
      seenIn_[node] = call_;
      cameFrom_[node] = previous;
      ++work_;
      if (node == goal_) return length;
      for (const Node next : floor_.around(node)) {
        if (!floor_.isOpen(next) || seenIn_[next] == call_) continue;
        (estimate(next) < estimate(node) ? direct_ : detours_).push_back({next, node});
      }
    }
    direct_.swap(detours_);
  }
  return kUnreachable;
}

std::vector<Node> Cart::lastRoute() const {
  std::vector<Node> route;
  for (Node node = goal_; node != kNowhere; node = cameFrom_[node]) route.push_back(node);
  std::ranges::reverse(route);
  return route;
}

}  // namespace tandem::carts
