#include "robot/textbook.hpp"

namespace tandem::robot {

Textbook::Textbook(const Puzzle& puzzle)
    : puzzle_(&puzzle),
      distances_(std::size_t{2} * puzzle.grid.size(), kUnseen),
      queue_{puzzle.start} {
  distanceOf(puzzle.start) = 0;
}

Event Textbook::next() {
  if (tried_ == kCandidates) return takeNext();
  const Position from = queue_[head_ - 1];
  return tryMove(from, candidateMove(from, tried_++));
}

Event Textbook::takeNext() {
  if (head_ == queue_.size()) {
    isDone_ = true;
    return {Event::Type::Done, queue_.back(), queue_.back()};
  }
  const Position at = queue_[head_++];
  tried_ = 0;
  if (!isFinished(*puzzle_, at)) return {Event::Type::Enter, at, at};
  best_ = distanceOf(at);
  isDone_ = true;
  return {Event::Type::Found, at, at};
}

Event Textbook::tryMove(const Position& from, const Position& to) {
  const Verdict verdict = judge(puzzle_->grid, from, to);
  if (!verdict.isLegal()) return {Event::Type::Refuse, from, to, verdict};
  if (distanceOf(to) != kUnseen) return {Event::Type::Seen, from, to};
  distanceOf(to) = distanceOf(from) + 1;
  queue_.push_back(to);
  return {Event::Type::Queue, from, to};
}

std::optional<int> textbookTurns(const Puzzle& puzzle) {
  Textbook search(puzzle);
  while (!search.isDone()) search.next();
  return search.best();
}

}  // namespace tandem::robot
