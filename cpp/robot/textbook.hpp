#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "puzzle/event.hpp"
#include "robot/rules.hpp"

namespace tandem::robot {

/// Plain breadth-first search: the queue holds positions in order of distance, so the first one on
/// the goal is a nearest.
class Textbook {
 public:
  static constexpr int kUnseen = -1;

  /// The puzzle must outlive the search.
  explicit Textbook(const Puzzle& puzzle);

  Event next();

  [[nodiscard]] bool isDone() const { return isDone_; }
  [[nodiscard]] std::optional<int> best() const { return best_; }

  /// Every position that was ever queued, in order. Those from head() on are still waiting.
  [[nodiscard]] const std::vector<Position>& queue() const { return queue_; }
  [[nodiscard]] std::size_t head() const { return head_; }

  /// By poseIndex(): the moves from the start, or kUnseen.
  [[nodiscard]] const std::vector<int>& distances() const { return distances_; }

 private:
  Event takeNext();
  Event tryMove(const Position& from, const Position& to);
  int& distanceOf(const Position& at) { return distances_[poseIndex(puzzle_->grid, at)]; }

  const Puzzle* puzzle_;
  std::vector<int> distances_;
  std::vector<Position> queue_;
  std::size_t head_ = 0;
  std::size_t tried_ = kCandidates;  ///< Of the moves from the position before head().
  std::optional<int> best_;
  bool isDone_ = false;
};

/// The fewest moves, if there is a way.
std::optional<int> textbookTurns(const Puzzle& puzzle);

}  // namespace tandem::robot
