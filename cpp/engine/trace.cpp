#include "engine/trace.hpp"

#include <algorithm>
#include <utility>

namespace tandem {
namespace {

/// The saved copies together hold about this many cells' worth of search.
constexpr int kSavedCells = 1 << 20;
constexpr int kMostSaved = 256;

Trace::Textbook textbookFor(const Puzzle& puzzle, bool cuts) {
  if (puzzle.kind == Kind::Robot) return robot::Textbook(puzzle);
  return carts::Textbook(puzzle, carts::startOf(puzzle), cuts);
}

}  // namespace

Trace::Trace(Puzzle puzzle, bool cuts)
    : puzzle_(std::move(puzzle)),
      now_{textbookFor(puzzle_, cuts), 0, {Event::Type::Start, puzzle_.start, puzzle_.start}},
      saved_{now_} {}

bool Trace::isDone() const {
  return std::visit([](const auto& search) { return search.isDone(); }, now_.search);
}

bool Trace::seek(std::int64_t step, std::int64_t budget) {
  const Moment& nearest =
      saved_[std::clamp<std::int64_t>(step / spacing_, 0, std::ssize(saved_) - 1)];
  if (step < now_.step || nearest.step > now_.step) now_ = nearest;
  for (; now_.step < step && !isDone(); --budget) {
    if (budget == 0) return false;
    now_.event = std::visit([](auto& search) { return search.next(); }, now_.search);
    if (++now_.step == std::ssize(saved_) * spacing_) save();
  }
  return true;
}

/// When there are too many copies, every other one goes.
void Trace::save() {
  saved_.push_back(now_);
  if (std::ssize(saved_) <= std::clamp(kSavedCells / puzzle_.grid.size(), 1, kMostSaved)) return;
  spacing_ *= 2;
  std::erase_if(saved_, [&](const Moment& moment) { return moment.step % spacing_ != 0; });
}

}  // namespace tandem
