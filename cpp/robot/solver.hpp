#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "grid/floor.hpp"
#include "puzzle/puzzle.hpp"
#include "puzzle/search.hpp"

namespace tandem::robot {

/// Finds the fewest moves by A* over poses. The estimate is the distance from the nearer end to the
/// goal on an empty board. A move changes it by one at most, since a turn lands next to its pivot,
/// so it never overestimates. It also means that a move adds 0, 1 or 2 to the total, and three
/// stacks do the work of a heap.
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
  /// The robot's top-left cell, and 1 if it stands upright.
  struct Pose {
    int row : 16;
    int column : 15;
    unsigned upright : 1;
  };

  template <int Upright>
  void expand(Pose pose, int moves);
  template <int Upright, int Move>
  void offer(Pose from, int index, std::uint32_t record);

  [[nodiscard]] int indexOf(Pose pose) const { return 2 * floor_.nodeOf({pose.row, pose.column}) + pose.upright; }
  [[nodiscard]] int estimate(int row, int column, int upright) const;
  [[nodiscard]] Plan planTo(Pose last) const;
  [[nodiscard]] Obstacle findObstacle() const;

  Floor floor_;
  Position start_;
  Cell goal_;

  /// By pose: the fewest moves known to reach it, and the last of them. 0 until it is reached.
  std::vector<std::uint32_t> records_;
  /// The poses to expand whose total is outcome_.atLeast, one more, and two more.
  std::array<std::vector<Pose>, 3> pending_;
  Outcome outcome_;
};

}  // namespace tandem::robot
