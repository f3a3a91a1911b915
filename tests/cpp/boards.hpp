#pragma once

#include <string>
#include <string_view>

#include "grid/random.hpp"
#include "puzzle/puzzle.hpp"
#include "puzzle/search.hpp"

// Boards for tests: drawn as text, or at random from a seed.
namespace tandem::test {

/// Rows are parted by spaces. `#` is a wall and `.` is open. Carts: `R` and `B`, with goals `r` and
/// `b`. Robot: `O` twice, with the goal `g`. Any other character is an open cell.
Puzzle drawn(std::string_view text);

/// The other way round, for failure messages.
std::string drawing(const Puzzle& puzzle);

/// The board must have room for the pieces.
Puzzle randomPuzzle(Random& dice, Kind kind, int rows, int columns, int wallPercent);

Outcome finish(Search& search);
Outcome solve(const Puzzle& puzzle);

/// The fewest turns, or -1 for an unsolvable board.
int answerOf(const Outcome& outcome);

}  // namespace tandem::test
