#include "boards.hpp"

#include <algorithm>
#include <vector>

#include "engine/engine.hpp"
#include "puzzle/validity.hpp"

namespace tandem::test {

Puzzle drawn(std::string_view text) {
  std::string cells(text);
  std::erase(cells, ' ');
  const auto columns = static_cast<int>(std::min(text.find(' '), text.size()));
  Puzzle puzzle{.grid = Grid::empty(static_cast<int>(cells.size()) / columns, columns)};
  std::ranges::transform(cells, puzzle.grid.walls.begin(), [](char c) { return c == '#'; });

  const auto at = [&](std::size_t index) { return puzzle.grid.cellAt(static_cast<int>(index)); };
  if (cells.find('O') == std::string::npos) {
    puzzle.start = {at(cells.find('R')), at(cells.find('B'))};
    puzzle.goals = {at(cells.find('r')), at(cells.find('b'))};
  } else {
    puzzle.kind = Kind::Robot;
    puzzle.start = {at(cells.find('O')), at(cells.rfind('O'))};
    puzzle.goals.fill(at(cells.find('g')));
  }
  return puzzle;
}

std::string drawing(const Puzzle& puzzle) {
  const std::string_view marks = puzzle.kind == Kind::Carts ? "RBrb" : "OOgg";
  const auto pieces = cartPieceCells(puzzle);
  std::string text;
  for (int index = 0; index < puzzle.grid.size(); ++index) {
    const Cell cell = puzzle.grid.cellAt(index);
    if (cell.column == 0 && index > 0) text += ' ';
    const auto piece = static_cast<std::size_t>(std::ranges::find(pieces, cell) - pieces.begin());
    const char ground = puzzle.grid.isWall(cell) ? '#' : '.';
    text += piece < marks.size() ? marks[piece] : ground;
  }
  return text;
}

Puzzle randomPuzzle(Random& dice, Kind kind, int rows, int columns, int wallPercent) {
  Puzzle puzzle{kind, Grid::empty(rows, columns)};
  const auto anyCell = [&] { return puzzle.grid.cellAt(dice.between(0, puzzle.grid.size() - 1)); };
  do {
    puzzle.start = {anyCell(), anyCell()};
    puzzle.goals = {anyCell(), anyCell()};
    if (kind == Kind::Robot) {
      puzzle.start[1] = puzzle.start[0] + kDirections[dice.between(0, 3)];
      puzzle.goals[1] = puzzle.goals[0];
    }
  } while (findProblem(puzzle));

  for (std::uint8_t& wall : puzzle.grid.walls) wall = dice.between(1, 100) <= wallPercent ? 1 : 0;
  for (const Cell cell : cartPieceCells(puzzle)) puzzle.grid.walls[puzzle.grid.indexOf(cell)] = 0;
  return puzzle;
}

Outcome finish(Search& search) {
  while (!search.isDecided()) search.advance(1'000'000);
  return search.outcome();
}

Outcome solve(const Puzzle& puzzle) {
  return finish(*beginSearch(puzzle));
}

int answerOf(const Outcome& outcome) {
  return static_cast<int>(outcome.plan.size()) - 1;
}

}  // namespace tandem::test
