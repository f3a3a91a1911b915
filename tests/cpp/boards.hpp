#pragma once

#include <cstdint>
#include <random>
#include <string>
#include <string_view>

#include "puzzle/puzzle.hpp"
#include "puzzle/search.hpp"

// Boards for tests: drawn as text, or at random from a seed.
namespace tandem::test {

/// Rows are parted by spaces. `#` is a wall and `.` is open. Carts: `R` and `B`, with goals `r` and
/// `b`. Robot: `O` twice, with the goal `g`. Any other character is an open cell.
Puzzle drawn(std::string_view text);

/// The other way round, for failure messages.
std::string drawing(const Puzzle& puzzle);

class Dice {
 public:
  explicit Dice(std::uint32_t seed) : engine_(seed) {}

  /// Both ends included. The standard distributions differ between libraries; this does not.
  int between(int least, int most) {
    return least + static_cast<int>(engine_() % (most - least + 1));
  }

 private:
  std::mt19937 engine_;
};

/// The board must have room for the pieces.
Puzzle randomPuzzle(Dice& dice, Kind kind, int rows, int columns, int wallPercent);

Outcome finish(Search& search);
Outcome solve(const Puzzle& puzzle);

/// The fewest turns, or -1 for an unsolvable board.
int answerOf(const Outcome& outcome);

}  // namespace tandem::test
