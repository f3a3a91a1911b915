#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "carts/rules.hpp"
#include "grid/distances.hpp"
#include "puzzle/search.hpp"

namespace tandem::carts {

/// A Position as nodes: red, then blue.
using Pair = std::array<Node, 2>;

/// One cart as if it were alone: the cells that it may still enter, and its way home over them.
class Cart {
 public:
  /// A corner of the floor's frame: closed on every board, so avoiding it changes nothing.
  static constexpr Node kNowhere = 0;

  Cart(const Puzzle& puzzle, const State& state, int colour);

  [[nodiscard]] Node start() const { return start_; }
  [[nodiscard]] Node goal() const { return goal_; }
  [[nodiscard]] const Floor& floor() const { return floor_; }

  /// The steps home as the search began. A longer trail can only add to them.
  [[nodiscard]] int estimate(Node node) const { return estimates_[node]; }

  /// Adds a cell to the trail, and takes it off again.
  void enter(Node node) { floor_.close(node); }
  void retract(Node node) { floor_.open(node); }

  /// The exact steps home from `from`, off the trail and off `avoided`; or kUnreachable.
  int stepsHome(Node from, Node avoided = kNowhere);

  /// The way that the last stepsHome() found, both ends included.
  [[nodiscard]] std::vector<Node> lastRoute() const;

  /// All that stepsHome() has cost.
  [[nodiscard]] Work work() const { return work_; }

 private:
  struct Step {
    Node to;
    Node from;
  };

  Floor floor_;
  Node start_;
  Node goal_;
  std::vector<int> estimates_;

  // Scratch for stepsHome(). Cells carry the number of the call that saw them, to save clearing.
  std::uint64_t call_ = 0;
  std::vector<std::uint64_t> seenIn_;
  std::vector<Node> cameFrom_;
  std::vector<Step> direct_;
  std::vector<Step> detours_;
  Work work_ = 0;
};

using Carts = std::array<Cart, 2>;

}  // namespace tandem::carts
