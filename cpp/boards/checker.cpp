#include "boards/checker.hpp"

#include <algorithm>
#include <numeric>

#include "boards/mistake.hpp"

namespace tandem::boards {
namespace {

/// After this many slow boards, those with as many open cells as the largest of them are passed
/// over.
constexpr int kSlowBeforeSkipping = 3;

}  // namespace

std::optional<FailureKind> failureOf(const Reply& reply, int answer) {
  if (reply.type == Reply::Type::Error) return FailureKind::Error;
  if (reply.type == Reply::Type::NotANumber) return FailureKind::NotANumber;
  if (reply.type != Reply::Type::Number || reply.value == answer) return std::nullopt;
  if (reply.value == 0) return FailureKind::Zero;
  return reply.value > answer ? FailureKind::TooHigh : FailureKind::TooLow;
}

Checker::Checker(Kind kind, const std::vector<Puzzle>& first)
    : trials_(kind), suspects_(mistakesOf(kind).size()) {
  std::iota(suspects_.begin(), suspects_.end(), 0);
  for (const Puzzle& puzzle : first) {
    std::optional<Trial> trial = asTrial(puzzle);
    if (trial && puzzle.kind == kind) first_.push_back(std::move(*trial));
  }
}

const Trial* Checker::next() {
  std::optional<Trial> trial = shrinker_ ? shrinker_->next() : std::nullopt;
  if (shrinker_ && !trial) {
    failures_.back().isMinimal = true;
    shrinker_.reset();
  }
  if (!trial && !first_.empty()) {
    trial = std::move(first_.front());
    first_.pop_front();
  }
  while (!trial) {
    trial = trials_.next();
    if (!trial) return nullptr;
    if (std::ssize(slowCells_) < kSlowBeforeSkipping) break;
    const int most = *std::max_element(slowCells_.end() - kSlowBeforeSkipping, slowCells_.end());
    if (openCellsOf(trial->puzzle) >= most) trial.reset();
  }
  current_ = std::move(*trial);
  return &current_;
}

void Checker::report(const Reply& reply) {
  const int number = replies_++;
  if (reply.type == Reply::Type::Slow) slowCells_.push_back(openCellsOf(current_.puzzle));
  if (reply.type == Reply::Type::Slow || reply.type == Reply::Type::Unchecked) return;
  dropUnlikeMistakes(reply);
  const std::optional<FailureKind> kind = failureOf(reply, current_.answer);
  if (!kind) {
    ++passed_;
    return;
  }
  // A failure may turn into another kind as it shrinks, but not into one that is already there.
  const auto settled = failures_.end() - (shrinker_ ? 1 : 0);
  if (std::ranges::find(failures_.begin(), settled, *kind, &Failure::kind) != settled) return;
  if (shrinker_) {
    shrinker_->accept(current_.puzzle);
    failures_.pop_back();
  } else {
    shrinker_.emplace(current_.puzzle);
  }
  failures_.push_back({*kind, current_, number});
}

void Checker::dropUnlikeMistakes(const Reply& reply) {
  const auto answers = mistakenAnswers(current_.puzzle, suspects_);
  // The judge promises the robot a way, so a program that finds none may end in any manner.
  const bool isNumber = reply.type == Reply::Type::Number;
  const bool isLost =
      current_.puzzle.kind == Kind::Robot &&
      (!isNumber || reply.value <= 0 || reply.value > 2 * current_.puzzle.grid.size());
  std::vector<int> left;
  for (std::size_t index = 0; index < answers.size(); ++index) {
    const std::optional<int> answer = answers[index];
    if (!answer || (isLost ? answer == 0 : isNumber && answer == reply.value))
      left.push_back(suspects_[index]);
  }
  suspects_ = std::move(left);
}

std::optional<int> Checker::likelyMistake() const {
  if (failures_.empty() || suspects_.empty()) return std::nullopt;
  return suspects_.front();
}

}  // namespace tandem::boards
