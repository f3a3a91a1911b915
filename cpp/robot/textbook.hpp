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

  /// The moves tried so far from the position that was last taken off the queue.
  [[nodiscard]] const std::vector<Event>& tried() const { return tried_; }

  /// The number of the event that takes a queued position off the queue, counted from 1.
  [[nodiscard]] std::optional<int> stepOf(const Position& at) const;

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
  std::vector<Event> tried_;
  std::optional<int> best_;
  bool isDone_ = false;
};

/// The fewest moves, if there is a way.
std::optional<int> textbookTurns(const Puzzle& puzzle);

}  // namespace tandem::robot
