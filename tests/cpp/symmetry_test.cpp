#include <doctest/doctest.h>

#include <utility>

#include "boards.hpp"

using namespace tandem;
using namespace tandem::test;

namespace {

template <typename Move>
Puzzle moved(const Puzzle& puzzle, int rows, int columns, Move to) {
  Puzzle result{puzzle.kind,
                Grid::empty(rows, columns),
                {to(puzzle.start[0]), to(puzzle.start[1])},
                {to(puzzle.goals[0]), to(puzzle.goals[1])}};
  for (int index = 0; index < puzzle.grid.size(); ++index) {
    result.grid.walls[result.grid.indexOf(to(puzzle.grid.cellAt(index)))] =
        puzzle.grid.walls[index];
  }
  return result;
}

}  // namespace

TEST_CASE("mirroring, transposing and swapping the two pieces keep the answer") {
  Random dice(10);
  for (int round = 0; round < 400; ++round) {
    const int rows = dice.between(2, 7);
    const int columns = dice.between(2, 7);
    Puzzle puzzle =
        randomPuzzle(dice, round % 2 == 0 ? Kind::Carts : Kind::Robot, rows, columns, 25);
    INFO(drawing(puzzle));
    const int answer = answerOf(solve(puzzle));
    const auto mirror = [&](Cell cell) { return Cell{cell.row, columns - 1 - cell.column}; };
    const auto transpose = [](Cell cell) { return Cell{cell.column, cell.row}; };
    REQUIRE(answerOf(solve(moved(puzzle, rows, columns, mirror))) == answer);
    REQUIRE(answerOf(solve(moved(puzzle, puzzle.grid.columns, puzzle.grid.rows, transpose))) ==
            answer);
    std::swap(puzzle.start[0], puzzle.start[1]);
    std::swap(puzzle.goals[0], puzzle.goals[1]);
    REQUIRE(answerOf(solve(puzzle)) == answer);
  }
}
