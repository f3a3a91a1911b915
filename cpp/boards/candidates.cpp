#include "boards/candidates.hpp"

#include <utility>

#include "boards/drawing.hpp"
#include "engine/engine.hpp"

namespace tandem::boards {
namespace {

/// Adds walls wherever a way is left. In the end only a winding way is, and each of its moves is
/// needed.
void tighten(Random& random, Puzzle& puzzle, int tries) {
  for (; tries > 0; --tries) {
    std::uint8_t& wall = puzzle.grid.walls[random.between(2, puzzle.grid.size() - 2)];
    if (std::exchange(wall, 1) == 0 && !fewestTurns(puzzle)) wall = 0;
  }
}

/// Lanes from side to side, joined at alternate ends.
Puzzle winding(Random& random, int side, int laneWidth, bool isUpright) {
  Puzzle puzzle = drawRobot(random, side, side, 0);
  for (int line = isUpright ? 2 : laneWidth, count = 0; line < side - 2;
       line += laneWidth + 1, ++count) {
    for (int along = 0; along < side - 2; ++along) {
      const int place = count % 2 == 0 ? along : along + 2;
      puzzle.grid.walls[puzzle.grid.indexOf(isUpright ? Cell{place, line} : Cell{line, place})] = 1;
    }
  }
  return puzzle;
}

}  // namespace

Puzzle freshBoard(Random& random, Kind kind, Cell size) {
  const auto [rows, columns] = size;
  const bool isPlain = random.below(2) == 0;
  if (kind == Kind::Carts) return drawCarts(random, rows, columns, random.between(0, 40), !isPlain);
  if (isPlain) return drawRobot(random, rows, columns, random.between(0, 30));
  Puzzle puzzle = drawRobot(random, rows, columns, 0);
  tighten(random, puzzle, random.between(puzzle.grid.size() / 3, 2 * puzzle.grid.size()));
  return puzzle;
}

Puzzle changed(Random& random, Puzzle puzzle) {
  Grid& grid = puzzle.grid;
  for (int count = random.between(1, 3); count > 0; --count) {
    const int index = random.below(grid.size());
    if (puzzle.kind == Kind::Robot || random.below(2) == 0) {
      grid.walls[index] ^= 1U;
    } else {
      Position& pieces = random.below(2) == 0 ? puzzle.start : puzzle.goals;
      pieces[random.below(2)] = grid.cellAt(index);
    }
  }
  clearUnderPieces(puzzle);
  return puzzle;
}

std::vector<Trial> climb(Random& random, Cell size, int steps) {
  constexpr int kStepsPerStart = 500;
  std::vector<Trial> best;
  Trial current;
  for (int step = 0; step < steps; ++step) {
    if (step % kStepsPerStart == 0) current = {freshBoard(random, Kind::Carts, size)};
    std::optional<Trial> trial = asTrial(changed(random, current.puzzle));
    if (!trial || trial->answer < current.answer) continue;
    if (trial->answer > current.answer && trial->answer >= 7) best.push_back(*trial);
    current = std::move(*trial);
  }
  return best;
}

std::vector<Puzzle> largeRobotBoards(Random& random, bool isFirst) {
  std::vector<Puzzle> boards;
  if (isFirst) {
    boards = {winding(random, 20, 2, false),  winding(random, 50, 1, false),
              winding(random, 99, 1, false),  winding(random, 100, 2, true),
              winding(random, 100, 1, false), drawRobot(random, 100, 100, 0)};
  }
  for (const int side : {16, 21, 32, 64, 100})
    boards.push_back(drawRobot(random, side, side, random.between(10, 22)));
  return boards;
}

}  // namespace tandem::boards
