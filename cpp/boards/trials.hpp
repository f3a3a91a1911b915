#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "grid/random.hpp"
#include "puzzle/puzzle.hpp"

namespace tandem::boards {

/// A board that the judge could set, and the number that the judge would want.
struct Trial {
  Puzzle puzzle;
  int answer = 0;
};

/// Nothing if the board is invalid, outside the judge's limits, or a robot board with no way.
std::optional<Trial> asTrial(const Puzzle& puzzle);

int openCellsOf(const Puzzle& puzzle);

/// The boards to try a solution on, always in the same order.
///
/// Random boards are nearly all alike, so they are chosen by their traits: size and answer, how the
/// carts hinder each other, and which known mistakes they expose. A board is kept while one of its
/// traits is rare. Most candidates are small changes to boards already kept, which climbs to
/// answers that chance would not find. It goes in rounds, each with a larger quota for every trait,
/// and within a round from small sizes to large, the boards with the fewest open cells first.
class Trials {
 public:
  explicit Trials(Kind kind);

  /// Nothing at the end. Otherwise it does a batch of work if it must: a fraction of a second.
  std::optional<Trial> next();

 private:
  void fillBatch();
  void consider(const Puzzle& puzzle, std::vector<Trial>& batch, bool isPlain);
  bool isRare(const std::vector<int>& traits);

  Kind kind_;
  std::vector<Cell> sizes_;
  std::size_t size_ = 0;
  int round_ = 0;
  Random random_{1};
  std::deque<Trial> ready_;
  std::map<std::int64_t, int> counts_;    ///< By size and trait.
  std::vector<std::vector<Trial>> kept_;  ///< By size: those kept for a rare trait.
  std::set<std::string> handedOut_;
};

}  // namespace tandem::boards
