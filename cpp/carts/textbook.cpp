#include "carts/textbook.hpp"

namespace tandem::carts {
namespace {

void backtrack(const Puzzle& puzzle, const State& state, int turns, std::optional<int>& best) {
  if (best && turns >= *best) return;
  if (isFinished(puzzle, state)) {
    best = turns;
    return;
  }
  for (const Position& move : legalMoves(puzzle, state)) {
    State next = state;
    play(puzzle, next, move);
    backtrack(puzzle, next, turns + 1, best);
  }
}

}  // namespace

std::optional<int> textbookTurns(const Puzzle& puzzle, const State& state) {
  std::optional<int> best;
  backtrack(puzzle, state, 0, best);
  return best;
}

}  // namespace tandem::carts
