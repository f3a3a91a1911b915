#include "formats/judge_grid.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstring>

#include "puzzle/validity.hpp"

namespace tandem {
namespace {

/// In both puzzles the wall has the highest digit.
constexpr std::uint8_t wallDigit(Kind kind) {
  return kind == Kind::Carts ? 5 : 1;
}

/// Whether every byte is 0 or 1. It takes them eight at a time.
bool isBinary(const std::vector<std::uint8_t>& digits) {
  std::uint64_t seen = 0;
  std::size_t at = 0;
  for (std::uint64_t word = 0; at + sizeof word <= digits.size(); at += sizeof word) {
    std::memcpy(&word, &digits[at], sizeof word);
    seen |= word;
  }
  for (; at < digits.size(); ++at) seen |= digits[at];
  return (seen & ~0x0101010101010101U) == 0;
}

/// The grid comes with the digits for its walls.
std::optional<Problem> readWalls(const JudgeGrid& written, Grid& grid) {
  if (written.kind == Kind::Robot && isBinary(written.digits)) return std::nullopt;
  const std::uint8_t wall = wallDigit(written.kind);
  for (int index = 0; index < grid.size(); ++index) {
    const std::uint8_t digit = written.digits[index];
    if (digit > wall) return Problem{.code = "bad-cell", .cell = grid.cellAt(index), .limit = wall};
    grid.walls[index] = digit == wall ? 1 : 0;
  }
  return std::nullopt;
}

std::optional<Problem> readCarts(const std::vector<std::uint8_t>& digits, Puzzle& puzzle) {
  const auto cellOf = [&](auto found) {
    return puzzle.grid.cellAt(static_cast<int>(found - digits.begin()));
  };
  std::array<Cell, 4> cells;
  std::optional<Problem> missing;
  for (std::size_t piece = 0; piece < cells.size(); ++piece) {
    const auto first = std::ranges::find(digits, piece + 1);
    if (first == digits.end()) {
      // Held back: a mistyped digit both doubles one piece and loses another, and only the double
      // has a place to point to.
      if (!missing) missing = Problem{"missing-piece", kCartPieces[piece]};
      continue;
    }
    cells[piece] = cellOf(first);
    const auto second = std::find(first + 1, digits.end(), piece + 1);
    if (second != digits.end()) {
      return Problem{"doubled-piece", kCartPieces[piece], cellOf(second), cells[piece]};
    }
  }
  puzzle.start = {cells[0], cells[1]};
  puzzle.goals = {cells[2], cells[3]};
  return missing;
}

void readRobot(const JudgeGrid& written, Puzzle& puzzle) {
  puzzle.start = written.start.value_or(kJudgeStart);
  puzzle.goals.fill(written.goal.value_or(judgeGoal(puzzle.grid)));
  puzzle.statesStart = written.start == kJudgeStart;
  puzzle.statesGoal = written.goal == judgeGoal(puzzle.grid);
}

}  // namespace

Checked<Puzzle> readJudgeGrid(const JudgeGrid& written) {
  if (auto problem = findSizeProblem(written.kind, written.rows, written.columns)) return *problem;
  Puzzle puzzle{written.kind, {written.rows, written.columns, written.digits}};
  if (auto problem = readWalls(written, puzzle.grid)) return *problem;
  if (written.kind == Kind::Robot) {
    readRobot(written, puzzle);
  } else if (auto problem = readCarts(written.digits, puzzle)) {
    return *problem;
  }
  if (auto problem = findProblem(puzzle)) return *problem;
  return puzzle;
}

JudgeGrid writeJudgeGrid(const Puzzle& puzzle) {
  const Grid& grid = puzzle.grid;
  JudgeGrid written{puzzle.kind, grid.rows, grid.columns, grid.walls};
  for (std::uint8_t& digit : written.digits) digit *= wallDigit(puzzle.kind);
  if (puzzle.kind == Kind::Carts) {
    std::uint8_t digit = 0;
    for (const Cell cell : cartPieceCells(puzzle)) written.digits[grid.indexOf(cell)] = ++digit;
  } else {
    if (namesStart(puzzle)) written.start = puzzle.start;
    if (namesGoal(puzzle)) written.goal = puzzle.goals[0];
  }
  return written;
}

}  // namespace tandem
