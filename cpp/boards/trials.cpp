#include "boards/trials.hpp"

#include <algorithm>
#include <numeric>

#include "boards/candidates.hpp"
#include "boards/mistake.hpp"
#include "carts/cart.hpp"
#include "engine/engine.hpp"
#include "formats/code.hpp"
#include "puzzle/validity.hpp"

namespace tandem::boards {
namespace {

// Many short rounds, since the page cannot hear Stop during a batch.
constexpr int kRounds = 20;
constexpr int kCandidatesACell = 12;
constexpr int kClimbingRounds = 3;
constexpr int kClimbsACell = 480;

/// Boards to a trait and a size.
int quotaIn(int round) {
  return 1 + 2 * round;
}

/// Boards to a size that are kept whatever they are, for mistakes that no trait foresees.
int plainIn(int round) {
  return std::min(2 + 15 * round, 100);
}

constexpr int kEffortForATrait = 300;

// Each kind of trait has numbers of its own.
constexpr int kDelayTraits = 1000;
constexpr int kMistakeTraits = 2000;

std::vector<Cell> sizesOf(Kind kind) {
  if (kind == Kind::Robot) return {{5, 5}, {6, 6}, {7, 7}, {8, 8}, {9, 9}, {10, 10}, {13, 13}};
  return {{1, 4}, {4, 1}, {2, 2}, {2, 3}, {3, 2}, {2, 4}, {4, 2}, {3, 3}, {3, 4}, {4, 3}, {4, 4}};
}

std::vector<int> traitsOf(const Trial& trial) {
  const Puzzle& puzzle = trial.puzzle;
  std::vector<int> traits{trial.answer};
  if (puzzle.kind == Kind::Carts) {
    const int solo = carts::soloTurns(puzzle);
    if (solo == kUnreachable) return {kDelayTraits};
    traits.push_back(kDelayTraits + (trial.answer == 0 ? 100 + solo : 1 + trial.answer - solo));
  }
  std::vector<int> mistakes(mistakesOf(puzzle.kind).size());
  std::iota(mistakes.begin(), mistakes.end(), 0);
  const auto answers = mistakenAnswers(puzzle, mistakes, kEffortForATrait);
  for (const int mistake : mistakes) {
    if (answers[mistake].value_or(trial.answer) == trial.answer) continue;
    // Losing the way and losing a turn fail in different places of a program.
    traits.push_back(kMistakeTraits + 2 * mistake +
                     (answers[mistake] == 0 || trial.answer == 0 ? 1 : 0));
  }
  return traits;
}

}  // namespace

std::optional<Trial> asTrial(const Puzzle& puzzle) {
  if (findProblem(puzzle) || !brokenJudgeLimit(puzzle).empty()) return std::nullopt;
  const std::optional<int> turns = fewestTurns(puzzle);
  if (!turns && puzzle.kind == Kind::Robot) return std::nullopt;
  return Trial{puzzle, turns.value_or(0)};
}

int openCellsOf(const Puzzle& puzzle) {
  return static_cast<int>(std::ranges::count(puzzle.grid.walls, 0));
}

Trials::Trials(Kind kind) : kind_(kind), sizes_(sizesOf(kind)), kept_(sizes_.size()) {}

std::optional<Trial> Trials::next() {
  while (ready_.empty()) {
    if (round_ == kRounds) return std::nullopt;
    fillBatch();
  }
  Trial trial = std::move(ready_.front());
  ready_.pop_front();
  return trial;
}

void Trials::fillBatch() {
  const auto [rows, columns] = sizes_[size_];
  const bool isCarts = kind_ == Kind::Carts;
  std::vector<Trial> batch;
  std::vector<Trial>& kept = kept_[size_];
  const int candidates = kCandidatesACell * (isCarts ? rows * columns : 14);
  for (int count = 0; count < candidates; ++count) {
    const bool isFresh = kept.empty() || random_.below(3) == 0;
    consider(isFresh ? freshBoard(random_, kind_, sizes_[size_])
                     : changed(random_, kept[random_.below(static_cast<int>(kept.size()))].puzzle),
             batch, false);
  }
  if (isCarts && rows * columns >= 12 && round_ < kClimbingRounds) {
    for (const Trial& record : climb(random_, sizes_[size_], kClimbsACell * rows * columns))
      consider(record.puzzle, batch, false);
  }
  for (int count = 0; count < plainIn(round_); ++count)
    consider(freshBoard(random_, kind_, sizes_[size_]), batch, true);

  std::ranges::stable_sort(batch, {}, [](const Trial& trial) { return openCellsOf(trial.puzzle); });
  ready_.assign(batch.begin(), batch.end());
  if (++size_ < sizes_.size()) return;
  if (!isCarts) {
    for (const Puzzle& large : largeRobotBoards(random_, round_ == 0)) {
      if (std::optional<Trial> trial = asTrial(large)) ready_.push_back(std::move(*trial));
    }
  }
  size_ = 0;
  ++round_;
}

void Trials::consider(const Puzzle& puzzle, std::vector<Trial>& batch, bool isPlain) {
  std::optional<Trial> trial = asTrial(puzzle);
  if (!trial) return;
  std::string code = encode(puzzle);
  if (handedOut_.contains(code)) return;
  if (!isPlain) {
    if (!isRare(traitsOf(*trial))) return;
    kept_[size_].push_back(*trial);
  }
  handedOut_.insert(std::move(code));
  batch.push_back(std::move(*trial));
}

/// If so, the board counts towards all its traits.
bool Trials::isRare(const std::vector<int>& traits) {
  const auto countOf = [&](int trait) -> int& {
    return counts_[static_cast<std::int64_t>(size_) << 32 | trait];
  };
  if (std::ranges::all_of(traits, [&](int trait) { return countOf(trait) >= quotaIn(round_); }))
    return false;
  for (const int trait : traits) ++countOf(trait);
  return true;
}

}  // namespace tandem::boards
