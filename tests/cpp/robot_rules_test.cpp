#include <doctest/doctest.h>

#include "boards.hpp"
#include "robot/rules.hpp"

using namespace tandem;
using namespace tandem::test;

namespace {

Verdict moveTo(std::string_view board, Cell first, Cell second) {
  const Puzzle puzzle = drawn(board);
  return robot::judge(puzzle.grid, puzzle.start, {first, second});
}

std::size_t countMoves(std::string_view board) {
  const Puzzle puzzle = drawn(board);
  return robot::legalMoves(puzzle.grid, puzzle.start).size();
}

}  // namespace

TEST_CASE("in the open the robot has four slides and four turns") {
  CHECK(countMoves(".... .OO. ...g") == 8);
  CHECK(countMoves("... .O. .O. ..g") == 8);
  CHECK(countMoves("#### .OOg ####") == 2);
}

TEST_CASE("the robot has no front") {
  CHECK(moveTo("OO. ..g", {0, 2}, {0, 1}).isLegal());
  CHECK(moveTo("OO. ..g", {1, 0}, {0, 0}).isLegal());
  CHECK(moveTo("OO. ..g", {0, 1}, {0, 0}).broken == Rule::NoWaiting);
}

TEST_CASE("a move is one slide or one quarter turn") {
  CHECK(moveTo("OO.. ...g", {0, 2}, {0, 3}).broken == Rule::NotAMove);
  CHECK(moveTo("OO.. ...g", {1, 1}, {1, 2}).broken == Rule::NotAMove);
  CHECK(moveTo("OO.. ...g", {0, 2}, {1, 2}).broken == Rule::NotAMove);
  CHECK(moveTo("OO.. ...g", {0, 0}, {1, 1}).broken == Rule::NotAMove);
}

TEST_CASE("the robot stays on the board and off the walls") {
  CHECK(moveTo("OO. ..g", {-1, 0}, {0, 0}) == Verdict{Rule::OffBoard, {-1, 0}});
  CHECK(moveTo("OO. .#g", {1, 0}, {1, 1}) == Verdict{Rule::Wall, {1, 1}});
  CHECK(moveTo("OO. .#g", {0, 1}, {1, 1}) == Verdict{Rule::Wall, {1, 1}});
}

TEST_CASE("a turn needs the swept cell, and not the one behind the pivot") {
  CHECK(moveTo("OO. .#g", {0, 0}, {1, 0}) == Verdict{Rule::SweptWall, {1, 1}});
  CHECK(moveTo("OO. #.g", {0, 1}, {1, 1}) == Verdict{Rule::SweptWall, {1, 0}});
  CHECK(moveTo("#O .O .g", {1, 0}, {1, 1}) == Verdict{Rule::SweptWall, {0, 0}});
  CHECK(moveTo("OO# ..# ..g", {0, 1}, {1, 1}).isLegal());
}

TEST_CASE("either end finishes") {
  const Puzzle puzzle = drawn("OO. ..g");
  CHECK(robot::isFinished(puzzle, {{{1, 2}, {1, 1}}}));
  CHECK(robot::isFinished(puzzle, {{{0, 2}, {1, 2}}}));
  CHECK_FALSE(robot::isFinished(puzzle, puzzle.start));
}
