#pragma once

#include "grid/random.hpp"
#include "puzzle/puzzle.hpp"

// Boards at random. generate() rests on these, and its seeds must keep their puzzles for good, so
// neither what they draw nor how many random numbers they take may change.
namespace tandem::boards {

/// With `crossing`, each goal lies near the other cart's start. The board needs four cells.
Puzzle drawCarts(Random& random, int rows, int columns, int wallPercent, bool crossing);

/// With the judge's start and goal. The board needs two columns.
Puzzle drawRobot(Random& random, int rows, int columns, int wallPercent);

/// Takes away any wall that is under a piece.
void clearUnderPieces(Puzzle& puzzle);

}  // namespace tandem::boards
