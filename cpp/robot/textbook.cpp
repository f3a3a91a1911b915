#include "robot/textbook.hpp"

#include <algorithm>

namespace tandem::robot {

Textbook::Textbook(const Puzzle& puzzle)
    : puzzle_(&puzzle),
      distances_(std::size_t{2} * puzzle.grid.size(), kUnseen),
      queue_{puzzle.start} {
  distanceOf(puzzle.start) = 0;
}

Event Textbook::next() {
  if (head_ == 0 || tried_.size() == kCandidates) return takeNext();
  const Position from = queue_[head_ - 1];
  return tried_.emplace_back(tryMove(from, candidateMove(from, tried_.size())));
}

Event Textbook::takeNext() {
  if (head_ == queue_.size()) {
    isDone_ = true;
    return {Event::Type::Done, queue_.back(), queue_.back()};
  }
  const Position at = queue_[head_++];
  tried_.clear();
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

std::optional<int> Textbook::stepOf(const Position& at) const {
  const auto indexOf = [&](const Position& position) { return poseIndex(puzzle_->grid, position); };
  const auto found = std::ranges::find(queue_, indexOf(at), indexOf);
  if (found == queue_.end()) return std::nullopt;
  return static_cast<int>((found - queue_.begin()) * (1 + kCandidates) + 1);
}

std::optional<int> textbookTurns(const Puzzle& puzzle) {
  Textbook search(puzzle);
  while (!search.isDone()) search.next();
  return search.best();
}

}  // namespace tandem::robot
