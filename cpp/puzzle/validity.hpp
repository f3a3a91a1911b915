#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "puzzle/problem.hpp"
#include "puzzle/puzzle.hpp"

namespace tandem {

/// The pieces of a cart board, in the order of the judge's digits 1 to 4.
inline constexpr std::array<std::string_view, 4> kCartPieces{"red", "blue", "red-goal",
                                                             "blue-goal"};

/// The cells of kCartPieces.
inline std::array<Cell, 4> cartPieceCells(const Puzzle& puzzle) {
  return {puzzle.start[kRed], puzzle.start[kBlue], puzzle.goals[kRed], puzzle.goals[kBlue]};
}

/// The most rows, and the most columns, that Tandem takes.
constexpr int longestSide(Kind kind) {
  return kind == Kind::Carts ? 100 : 1000;
}

/// Separate from findProblem() so that a size can be refused before anything is allocated.
std::optional<Problem> findSizeProblem(Kind kind, int rows, int columns);

/// The first thing that makes this an invalid board, if anything does.
std::optional<Problem> findProblem(const Puzzle& puzzle);

/// Which of the judge's limits the board is outside: "size", "start" or "goal". Empty if none.
std::string_view brokenJudgeLimit(const Puzzle& puzzle);

}  // namespace tandem
