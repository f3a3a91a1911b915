#include "boards/generate.hpp"

#include <algorithm>
#include <optional>

#include "boards/drawing.hpp"
#include "carts/cart.hpp"
#include "engine/engine.hpp"
#include "puzzle/validity.hpp"

namespace tandem::boards {
namespace {

constexpr int kCandidates = 30'000;

/// A longer wait is a chore to play, and a limit keeps every candidate quick to decide.
constexpr int kMostDelay = 8;

/// By difficulty, the least and the most percent of walls.
constexpr std::array<std::array<int, 2>, 3> kCartWalls{{{10, 25}, {15, 35}, {15, 40}}};
constexpr std::array<std::array<int, 2>, 3> kRobotWalls{{{8, 20}, {15, 28}, {18, 32}}};

/// `shortest` keeps a puzzle from being over in a turn or two.
bool fitsCarts(const Puzzle& puzzle, Difficulty difficulty, int shortest) {
  const int solo = carts::soloTurns(puzzle);
  if (solo == kUnreachable || solo < shortest) return false;
  const int leastDelay = static_cast<int>(difficulty);
  const std::optional<int> turns =
      fewestTurns(puzzle, solo + (difficulty == Difficulty::Hard ? kMostDelay : leastDelay));
  return turns && *turns >= solo + leastDelay;
}

/// The fewest moves without a turn. A robot that stays lying walks like one cell, its left one,
/// over a grid that has a wall wherever either of its cells would.
int slidesNeeded(const Grid& grid) {
  Grid places = Grid::empty(grid.rows, grid.columns - 1);
  for (int index = 0; index < places.size(); ++index) {
    const Cell left = places.cellAt(index);
    places.walls[index] = grid.isWall(left) || grid.isWall(left + Cell{0, 1}) ? 1 : 0;
  }
  const Floor floor(places);
  return distancesFrom(floor, floor.nodeOf({0, 0}))[floor.nodeOf(judgeGoal(places))];
}

bool fitsRobot(const Puzzle& puzzle, Difficulty difficulty, bool needsWalls) {
  const Grid& grid = puzzle.grid;
  const int onEmpty = grid.rows + grid.columns - 3;
  const int slides = slidesNeeded(grid);
  if (difficulty == Difficulty::Easy)
    return slides == onEmpty && (!needsWalls || std::ranges::count(grid.walls, 1) > 1);
  if (slides != kUnreachable) return false;
  const std::optional<int> moves = fewestTurns(puzzle);
  return moves && (*moves >= onEmpty + 2) == (difficulty == Difficulty::Hard);
}

}  // namespace

Checked<Puzzle> generate(Kind kind, int rows, int columns, Difficulty difficulty,
                         std::uint64_t seed) {
  if (std::max(rows, columns) > kLongestGenerated) {
    return Problem{.code = "too-large",
                   .limit = kLongestGenerated,
                   .counts = {{"rows", rows}, {"columns", columns}}};
  }
  if (auto problem = findSizeProblem(kind, rows, columns)) return *problem;
  const bool isCarts = kind == Kind::Carts;
  const bool hasRoom = isCarts ? rows * columns >= 4 : columns >= 2;
  const auto [fewest, most] = (isCarts ? kCartWalls : kRobotWalls)[static_cast<int>(difficulty)];

  // Mixed once, or neighbouring seeds could be the same sequence a step apart.
  Random random(Random(seed).next());
  for (int candidate = 0; hasRoom && candidate < kCandidates; ++candidate) {
    const int walls = random.between(fewest, most);
    // On a small board the wishes that are no part of the difficulty have to give way.
    const int concessions = candidate / 5000;
    if (isCarts) {
      Puzzle puzzle = drawCarts(random, rows, columns, walls, candidate % 2 == 0);
      if (fitsCarts(puzzle, difficulty, (rows + columns) / 2 - concessions)) return puzzle;
    } else {
      Puzzle puzzle = drawRobot(random, rows, columns, walls);
      if (fitsRobot(puzzle, difficulty, concessions == 0)) return puzzle;
    }
  }
  return Problem{.code = "no-such-puzzle", .counts = {{"rows", rows}, {"columns", columns}}};
}

}  // namespace tandem::boards
