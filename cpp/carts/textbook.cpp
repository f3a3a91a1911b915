#include "carts/textbook.hpp"

#include <utility>

namespace tandem::carts {
namespace {

constexpr int kSteps = kDirections.size();

}  // namespace

Textbook::Textbook(const Puzzle& puzzle, State state, bool cuts)
    : puzzle_(&puzzle), state_(std::move(state)), cuts_(cuts), line_{{.at = state_.at}} {}

Event Textbook::next() {
  Frame& frame = line_.back();
  if (!std::exchange(frame.isJudged, true)) {
    if (const std::optional<Event> end = judgeBranch(frame)) return *end;
  }
  return frame.red < kSteps ? tryTurn(frame) : retract();
}

std::optional<Event> Textbook::judgeBranch(Frame& frame) {
  const int turns = static_cast<int>(line_.size()) - 1;
  const bool isBetter = !best_ || turns < *best_;
  const bool isCut = cuts_ && !isBetter;
  if (!isCut && !isFinished(*puzzle_, state_)) return std::nullopt;
  if (isBetter) best_ = turns;
  frame.red = kSteps;
  return Event{isCut ? Event::Type::Cut : Event::Type::Found, frame.at, frame.at};
}

Event Textbook::tryTurn(Frame& frame) {
  const Position from = frame.at;
  const auto isParked = [&](int cart) { return from[cart] == puzzle_->goals[cart]; };
  const Position to{isParked(kRed) ? from[kRed] : from[kRed] + kDirections[frame.red],
                    isParked(kBlue) ? from[kBlue] : from[kBlue] + kDirections[frame.blue]};

  // A parked cart's loop runs once, and blue's not at all if red's own step is refused.
  const bool isRedRefused = judgeAlone(*puzzle_, state_, kRed, to[kRed]) != Rule::None;
  if (++frame.blue == kSteps || isParked(kBlue) || isRedRefused) {
    frame.blue = 0;
    frame.red = isParked(kRed) ? kSteps : frame.red + 1;
  }

  const Verdict verdict = judge(*puzzle_, state_, to);
  if (!verdict.isLegal())
    return {Event::Type::Refuse, from, {to[kRed], isRedRefused ? from[kBlue] : to[kBlue]}, verdict};
  play(*puzzle_, state_, to);
  line_.push_back({.at = to});
  ++states_;
  return {Event::Type::Enter, from, to};
}

Event Textbook::retract() {
  const Position from = state_.at;
  line_.pop_back();
  if (line_.empty()) return {Event::Type::Done, from, from};
  takeBack(*puzzle_, state_, line_.back().at);
  return {Event::Type::Retract, from, state_.at};
}

std::optional<int> textbookTurns(const Puzzle& puzzle, const State& state) {
  Textbook search(puzzle, state);
  while (!search.isDone()) search.next();
  return search.best();
}

}  // namespace tandem::carts
