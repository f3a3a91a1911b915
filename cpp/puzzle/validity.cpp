#include "puzzle/validity.hpp"

#include <algorithm>
#include <cstddef>

namespace tandem {
namespace {

std::optional<Problem> findPlaceProblem(const Grid& grid, std::string_view piece, Cell cell) {
  if (!grid.contains(cell)) return Problem{"off-board", piece, cell};
  if (grid.isWall(cell)) return Problem{"on-wall", piece, cell};
  return std::nullopt;
}

std::optional<Problem> findCartsProblem(const Puzzle& puzzle) {
  const auto cells = cartPieceCells(puzzle);
  for (std::size_t piece = 0; piece < cells.size(); ++piece) {
    const Cell cell = cells[piece];
    if (auto problem = findPlaceProblem(puzzle.grid, kCartPieces[piece], cell)) return problem;
    if (std::ranges::count(cells, cell) > 1) return Problem{.code = "shared-cell", .cell = cell};
  }
  return std::nullopt;
}

std::optional<Problem> findRobotProblem(const Puzzle& puzzle) {
  const auto [first, second] = puzzle.start;
  if (auto problem = findPlaceProblem(puzzle.grid, "robot", first)) return problem;
  if (auto problem = findPlaceProblem(puzzle.grid, "robot", second)) return problem;
  if (!areNeighbours(first, second)) return Problem{"not-neighbours", "robot", first, second};
  return findPlaceProblem(puzzle.grid, "goal", puzzle.goals[0]);
}

}  // namespace

std::optional<Problem> findSizeProblem(Kind kind, int rows, int columns) {
  if (rows < 1 || columns < 1) return Problem{"empty-grid"};
  const int longest = longestSide(kind);
  if (rows > longest || columns > longest) return Problem{.code = "too-large", .limit = longest};
  return std::nullopt;
}

std::optional<Problem> findProblem(const Puzzle& puzzle) {
  const Grid& grid = puzzle.grid;
  if (auto problem = findSizeProblem(puzzle.kind, grid.rows, grid.columns)) return problem;
  const int fewestCells = puzzle.kind == Kind::Carts ? 4 : 2;
  if (grid.size() < fewestCells) return Problem{.code = "too-small", .limit = fewestCells};
  return puzzle.kind == Kind::Carts ? findCartsProblem(puzzle) : findRobotProblem(puzzle);
}

std::string_view brokenJudgeLimit(const Puzzle& puzzle) {
  const Grid& grid = puzzle.grid;
  if (puzzle.kind == Kind::Carts) return grid.rows <= 4 && grid.columns <= 4 ? "" : "size";
  if (grid.rows != grid.columns || grid.rows < 5 || grid.rows > 100) return "size";
  if (!std::ranges::is_permutation(puzzle.start, kJudgeStart)) return "start";
  return puzzle.goals[0] == judgeGoal(grid) ? "" : "goal";
}

}  // namespace tandem
