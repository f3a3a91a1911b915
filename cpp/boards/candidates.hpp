#pragma once

#include <vector>

#include "boards/trials.hpp"

// Where Trials gets boards to choose from. They need not be ones that the judge could set.
namespace tandem::boards {

Puzzle freshBoard(Random& random, Kind kind, Cell size);

/// With a wall or two toggled, or a piece moved.
Puzzle changed(Random& random, Puzzle puzzle);

/// Changes cart boards for `steps` steps towards ever longer answers, and gives the best on the
/// way.
std::vector<Trial> climb(Random& random, Cell size, int steps);

/// For short arrays, low infinities and deep recursion. The first batch has the winding corridors.
std::vector<Puzzle> largeRobotBoards(Random& random, bool isFirst);

}  // namespace tandem::boards
