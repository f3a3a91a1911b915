#include <doctest/doctest.h>

#include <array>

#include "boards.hpp"
#include "carts/solver.hpp"
#include "carts/textbook.hpp"

using namespace tandem;
using namespace tandem::test;

namespace {

/// The usual one; splitting alone; dodging at once; and giving up and starting over all the time.
constexpr std::array<carts::Tuning, 4> kTunings{
    {{}, {.dodgesAt = 0, .checksCrossings = false}, {.dodgesAt = 1}, {.firstLimit = 10}}};

void checkPlan(const Puzzle& puzzle, carts::State state, const Plan& plan) {
  REQUIRE(plan.front() == state.at);
  for (std::size_t turn = 1; turn < plan.size(); ++turn) {
    REQUIRE(carts::judge(puzzle, state, plan[turn]).isLegal());
    carts::play(puzzle, state, plan[turn]);
  }
  CHECK(carts::isFinished(puzzle, state));
}

void checkAgainstTextbook(const Puzzle& puzzle, const carts::State& state) {
  INFO(drawing(puzzle));
  const int expected = carts::textbookTurns(puzzle, state).value_or(-1);
  for (const auto& tuning : kTunings) {
    carts::Solver solver(puzzle, state, tuning);
    const Outcome outcome = finish(solver);
    REQUIRE(answerOf(outcome) == expected);
    if (expected >= 0) checkPlan(puzzle, state, outcome.plan);
  }
}

void checkObstacle(std::string_view board, const Obstacle& expected) {
  INFO(std::string(board));
  const Outcome outcome = solve(drawn(board));
  REQUIRE(outcome.status == Status::Unsolvable);
  CHECK(std::string(outcome.obstacle.reason) == std::string(expected.reason));
  CHECK(outcome.obstacle.cell == expected.cell);
  CHECK(outcome.obstacle.cart == expected.cart);
}

}  // namespace

TEST_CASE("the solver agrees with the textbook search") {
  constexpr std::array<Cell, 7> kSizes{{{1, 9}, {2, 4}, {3, 3}, {2, 8}, {3, 5}, {4, 4}, {5, 5}}};
  Random dice(2);
  for (int round = 0; round < 150; ++round) {
    for (const auto [rows, columns] : kSizes) {
      const int fewestWalls = rows * columns > 12 ? rows * columns + 5 : 0;
      const int walls = fewestWalls + dice.between(0, 10);
      const Puzzle puzzle = randomPuzzle(dice, Kind::Carts, rows, columns, walls);
      checkAgainstTextbook(puzzle, carts::startOf(puzzle));
    }
  }
}

TEST_CASE("it agrees on larger boards where the carts get in each other's way") {
  Random dice(11);
  for (int tangled = 0; tangled < 120;) {
    const int side = dice.between(5, 7);
    const Puzzle puzzle = randomPuzzle(dice, Kind::Carts, side, side, 6 * side + 2);
    const carts::State start = carts::startOf(puzzle);
    const int solo = carts::soloTurns(puzzle);
    if (solo == kUnreachable || answerOf(solve(puzzle)) == solo) continue;
    checkAgainstTextbook(puzzle, start);
    ++tangled;
  }
}

TEST_CASE("a cart does not wander unless it must") {
  const Plan plan = solve(drawn("R.........r ........... B.b........")).plan;
  CHECK(plan[2] == Position{{{0, 2}, {2, 2}}});
}

TEST_CASE("it agrees from positions in mid-game, trails included") {
  Random dice(3);
  for (int round = 0; round < 600; ++round) {
    const int side = dice.between(4, 6);
    const Puzzle puzzle = randomPuzzle(dice, Kind::Carts, side, side, 11 * side - 30);
    carts::State state = carts::startOf(puzzle);
    for (int turns = dice.between(1, 4); turns > 0; --turns) {
      const auto moves = carts::legalMoves(puzzle, state);
      if (moves.empty()) break;
      carts::play(puzzle, state, moves[dice.between(0, static_cast<int>(moves.size()) - 1)]);
    }
    checkAgainstTextbook(puzzle, state);
  }
}

TEST_CASE("the bounds hold the answer between them and only tighten, however it is sliced") {
  const Puzzle puzzle = drawn("rb#. .#B. .R.. ....");
  const carts::State start = carts::startOf(puzzle);
  carts::Solver solver(puzzle, start);
  int atLeast = 0;
  int slices = 0;
  for (; !solver.isDecided(); ++slices) {
    solver.advance(1);
    const Outcome& outcome = solver.outcome();
    REQUIRE(outcome.atLeast >= atLeast);
    atLeast = outcome.atLeast;
    REQUIRE(atLeast <= 11);
    if (!outcome.plan.empty()) checkPlan(puzzle, start, outcome.plan);
  }
  CHECK(slices > 10);
  CHECK(atLeast == 11);
  CHECK(solver.outcome().plan == solve(puzzle).plan);
}

TEST_CASE("an unsolvable board names its obstacle") {
  checkObstacle("R.#r B.b#", {"goal-walled-off", {0, 3}, kRed});
  checkObstacle("R.r# B.#b", {"goal-walled-off", {1, 3}, kBlue});
  checkObstacle("RBbr", {"parked-cart-blocks", {0, 2}, kRed});
  checkObstacle("B.#### .R.r.b", {"parked-cart-blocks", {1, 3}, kBlue});
  checkObstacle("bRBr", {"carts-cannot-pass", {0, 2}});
  checkObstacle("bR...Br", {"carts-cannot-pass", {0, 3}});
}

TEST_CASE("a dead end is no place to pass") {
  checkObstacle("bR.......Br ####.###### ###...##### ###...#####", {"carts-cannot-pass", {0, 5}});
}

TEST_CASE("an open 100×100 board with crossing carts is solved") {
  const Puzzle puzzle{
      Kind::Carts, Grid::empty(100, 100), {{{0, 0}, {99, 99}}}, {{{99, 98}, {0, 1}}}};
  const Outcome outcome = solve(puzzle);
  CHECK(answerOf(outcome) == 197);
  checkPlan(puzzle, carts::startOf(puzzle), outcome.plan);
}
