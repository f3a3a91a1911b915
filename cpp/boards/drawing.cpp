#include "boards/drawing.hpp"

#include <algorithm>
#include <vector>

#include "puzzle/validity.hpp"

namespace tandem::boards {
namespace {

Grid scatter(Random& random, int rows, int columns, int wallPercent) {
  Grid grid = Grid::empty(rows, columns);
  for (std::uint8_t& wall : grid.walls) wall = random.below(100) < wallPercent ? 1 : 0;
  return grid;
}

}  // namespace

Puzzle drawCarts(Random& random, int rows, int columns, int wallPercent, bool crossing) {
  const Grid grid = scatter(random, rows, columns, wallPercent);
  std::vector<Cell> cells;
  for (int tries = 0; cells.size() < 4; ++tries) {
    Cell cell = grid.cellAt(random.below(grid.size()));
    // In a corner of a narrow board there may be no room near the start.
    if (crossing && cells.size() >= 2 && tries < 100) {
      const int down = random.between(-2, 2);
      const int right = random.between(-2, 2);
      cell = cells[3 - cells.size()] + Cell{down, right};
    }
    if (grid.contains(cell) && std::ranges::count(cells, cell) == 0) cells.push_back(cell);
  }
  Puzzle puzzle{Kind::Carts, grid, {cells[0], cells[1]}, {cells[2], cells[3]}};
  clearUnderPieces(puzzle);
  return puzzle;
}

Puzzle drawRobot(Random& random, int rows, int columns, int wallPercent) {
  Puzzle puzzle{Kind::Robot, scatter(random, rows, columns, wallPercent), kJudgeStart};
  puzzle.goals.fill(judgeGoal(puzzle.grid));
  clearUnderPieces(puzzle);
  return puzzle;
}

void clearUnderPieces(Puzzle& puzzle) {
  for (const Cell cell : cartPieceCells(puzzle)) puzzle.grid.walls[puzzle.grid.indexOf(cell)] = 0;
}

}  // namespace tandem::boards
