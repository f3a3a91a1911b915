#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "grid/floor.hpp"
#include "puzzle/puzzle.hpp"
#include "puzzle/search.hpp"

namespace tandem::robot {

/// Finds the fewest moves by breadth-first search over poses, with no cuts. A pose is the robot's
/// top-left cell and whether it stands upright, so there are two to a cell, at one byte each.
///
///     a b      The two cells on one side of the robot decide three moves at once: the slide
///     R R      there and both turns that way each need exactly a and b to be open.
///
/// In the plan each end keeps its place in the Position, so a pivot is the cell that stays.
class Solver final : public Search {
 public:
  explicit Solver(const Puzzle& puzzle);

  void advance(Work budget) override;
  [[nodiscard]] const Outcome& outcome() const override { return outcome_; }

 private:
  /// Twice the top-left node, plus one if upright.
  using Pose = int;

  /// A move from any pose that lies one way, as offsets.
  struct Move {
    std::array<int, 2> needs;  ///< From the top-left node to the cells that must be open.
    int change;                ///< To the pose.
  };
  using Moves = std::array<Move, 8>;

  static Moves movesFor(int along, int across, int turn);

  void expand(Pose pose);
  [[nodiscard]] Pose poseOf(const Position& at) const;
  [[nodiscard]] std::array<Node, 2> nodesOf(Pose pose) const;
  [[nodiscard]] Plan planTo(Pose last) const;
  [[nodiscard]] Obstacle findObstacle() const;

  Floor floor_;
  Position start_;
  Node goal_;
  std::array<Moves, 2> moves_;  ///< Lying, then upright.

  /// By pose: 0 until it is reached, then 1 + the number of the move in moves_ that reached it.
  std::vector<std::uint8_t> arrival_;
  std::vector<Pose> layer_;  ///< What is left of the poses at distance outcome_.atLeast.
  std::vector<Pose> nextLayer_;
  Outcome outcome_;
};

}  // namespace tandem::robot
