#include <doctest/doctest.h>

#include <algorithm>

#include "boards.hpp"
#include "engine/engine.hpp"

using namespace tandem;
using namespace tandem::test;

TEST_CASE("the solver agrees with the textbook search, from any start to any goal") {
  Random dice(4);
  for (int round = 0; round < 800; ++round) {
    const int rows = dice.between(1, 10);
    const int columns = dice.between(2, 10);
    const Puzzle puzzle = randomPuzzle(dice, Kind::Robot, rows, columns, dice.between(0, 35));
    INFO(drawing(puzzle));
    const Outcome outcome = solve(puzzle);
    REQUIRE(answerOf(outcome) == textbookTurns(puzzle).value_or(-1));
    if (outcome.status == Status::Optimal) CHECK_FALSE(findFoul(puzzle, outcome.plan));
  }
}

TEST_CASE("it agrees on boards of lanes") {
  Random dice(12);
  for (int round = 0; round < 1000; ++round) {
    Puzzle puzzle = randomPuzzle(dice, Kind::Robot, 26, 26, 100);
    Cell at = puzzle.start[0];
    // Lanes one or two cells wide, each from the end of the last, and at last to the goal.
    for (int left = 8; left >= 0; --left) {
      const Cell to = left < 2 ? puzzle.goals[0] : Cell{dice.below(26), dice.below(26)};
      const Cell end = left % 2 == 0 ? Cell{at.row, to.column} : Cell{to.row, at.column};
      const int extra = dice.below(4) == 0 ? 0 : 1;
      for (int index = 0; index < puzzle.grid.size(); ++index) {
        const auto [row, column] = puzzle.grid.cellAt(index);
        if (row >= std::min(at.row, end.row) && row <= std::max(at.row, end.row) + extra &&
            column >= std::min(at.column, end.column) &&
            column <= std::max(at.column, end.column) + extra) {
          puzzle.grid.walls[index] = 0;
        }
      }
      at = end;
    }
    INFO(drawing(puzzle));
    const Outcome outcome = solve(puzzle);
    REQUIRE(answerOf(outcome) == textbookTurns(puzzle).value_or(-1));
    if (outcome.status == Status::Optimal) CHECK_FALSE(findFoul(puzzle, outcome.plan));
  }
}

TEST_CASE("each end keeps its place in the plan") {
  Random dice(5);
  for (int round = 0; round < 200; ++round) {
    const Plan plan = solve(randomPuzzle(dice, Kind::Robot, 8, 8, 20)).plan;
    for (std::size_t turn = 1; turn < plan.size(); ++turn) {
      const Cell first = plan[turn][0] - plan[turn - 1][0];
      const Cell second = plan[turn][1] - plan[turn - 1][1];
      REQUIRE((first == second || first == Cell{} || second == Cell{}));
    }
  }
}

TEST_CASE("a robot that starts on the goal needs no move") {
  Puzzle puzzle = drawn("OOg");
  puzzle.goals.fill({0, 0});
  const Outcome outcome = solve(puzzle);
  CHECK(outcome.status == Status::Optimal);
  CHECK(outcome.plan == Plan{puzzle.start});
}

TEST_CASE("an unsolvable board names its obstacle") {
  const Obstacle walled = solve(drawn("OO.# ..#g")).obstacle;
  CHECK(std::string(walled.reason) == "goal-walled-off");
  CHECK(walled.cell == Cell{1, 3});

  const Obstacle corner = solve(drawn("OO.. ###. ###g")).obstacle;
  CHECK(std::string(corner.reason) == "no-room-to-turn");
  CHECK(corner.cell == Cell{0, 3});
}

TEST_CASE("the search can be paused, with a true lower bound") {
  const Puzzle puzzle = drawn("OO...... ........ ........ ........ .......g");
  const auto search = beginSearch(puzzle);
  search->advance(4);
  REQUIRE_FALSE(search->isDecided());
  CHECK(search->outcome().atLeast > 0);
  CHECK(search->outcome().atLeast <= 10);
  CHECK(answerOf(finish(*search)) == 10);
}
