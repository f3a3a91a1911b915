#include "boards/shrinker.hpp"

#include <algorithm>

#include "formats/code.hpp"
#include "formats/judge_grid.hpp"

namespace tandem::boards {
namespace {

/// Without `count` rows from `from.row` on, and as many columns from `from.column`; -1 for none. If
/// that takes a piece, the board comes back as it was.
Puzzle without(const Puzzle& puzzle, Cell from, int count) {
  const auto isCut = [&](int at, int first) {
    return first >= 0 && at >= first && at < first + count;
  };
  const JudgeGrid whole = writeJudgeGrid(puzzle);
  JudgeGrid cut{puzzle.kind, whole.rows - (from.row < 0 ? 0 : count),
                whole.columns - (from.column < 0 ? 0 : count)};
  for (int index = 0; index < puzzle.grid.size(); ++index) {
    const Cell cell = puzzle.grid.cellAt(index);
    if (!isCut(cell.row, from.row) && !isCut(cell.column, from.column))
      cut.digits.push_back(whole.digits[index]);
  }
  const Checked<Puzzle> read = readJudgeGrid(cut);
  const auto* smaller = std::get_if<Puzzle>(&read);
  return smaller == nullptr ? puzzle : *smaller;
}

bool repeatsLine(const Grid& grid, Cell at, Cell back) {
  if (!grid.contains(at + back)) return false;
  for (const Cell along{back.column * back.column, back.row * back.row}; grid.contains(at);
       at = at + along) {
    if (grid.isWall(at) != grid.isWall(at + back)) return false;
  }
  return true;
}

}  // namespace

std::optional<Trial> Shrinker::next() {
  while (phase_ != Phase::Done) {
    const std::optional<Puzzle> proposal = propose(number_++);
    if (!proposal) {
      nextPhase();
    } else if (*proposal != puzzle_ && proposed_.insert(encode(*proposal)).second) {
      if (std::optional<Trial> trial = asTrial(*proposal)) return trial;
    }
  }
  return std::nullopt;
}

void Shrinker::accept(const Puzzle& smaller) {
  puzzle_ = smaller;
  hasShrunk_ = true;
  --number_;  // Other lines have moved into the place of those taken.
}

std::optional<Puzzle> Shrinker::propose(int number) const {
  const Grid& grid = puzzle_.grid;
  const int first = number * width_;
  const bool isRobot = puzzle_.kind == Kind::Robot;
  if (phase_ == Phase::Bands) {
    if (!isRobot || first + width_ > grid.rows) return std::nullopt;
    return without(puzzle_, {first, first}, width_);
  }
  if (phase_ == Phase::Walls) {
    if (first >= grid.size()) return std::nullopt;
    Puzzle cleared = puzzle_;
    std::fill_n(&cleared.grid.walls[first], std::min(width_, grid.size() - first), 0);
    return cleared;
  }
  if (number >= (isRobot ? grid.size() : grid.rows + grid.columns)) return std::nullopt;
  if (!isRobot)
    return without(puzzle_, number < grid.rows ? Cell{number, -1} : Cell{-1, number - grid.rows},
                   1);
  // Taking a line that is like the one before it gives a board that has been proposed.
  const Cell cell = grid.cellAt(number);
  const bool isRepeat =
      repeatsLine(grid, {cell.row, 0}, {-1, 0}) || repeatsLine(grid, {0, cell.column}, {0, -1});
  return isRepeat ? puzzle_ : without(puzzle_, cell, 1);
}

void Shrinker::nextPhase() {
  number_ = 0;
  if (width_ > 1) {
    width_ /= 2;
    return;
  }
  // Whatever has gone may have made more removable.
  if (phase_ != Phase::Lines)
    phase_ = phase_ == Phase::Bands ? Phase::Walls : Phase::Lines;
  else
    phase_ = std::exchange(hasShrunk_, false) ? Phase::Bands : Phase::Done;
  width_ = firstWidth();
}

int Shrinker::firstWidth() const {
  if (phase_ == Phase::Bands) return std::max(1, puzzle_.grid.rows / 2);
  return phase_ == Phase::Walls ? puzzle_.grid.size() : 1;
}

}  // namespace tandem::boards
