#include "carts/cart.hpp"

namespace tandem::carts {

Cart::Cart(const Puzzle& puzzle, const State& state, int colour)
    : floor(puzzle.grid),
      start(floor.nodeOf(state.at[colour])),
      goal(floor.nodeOf(puzzle.goals[colour])) {
  for (int index = 0; index < puzzle.grid.size(); ++index) {
    if (state.visited[colour][index]) floor.close(floor.nodeOf(puzzle.grid.cellAt(index)));
  }
  floor.open(start);
  toGoal = distancesFrom(floor, goal);
}

int soloTurns(const Puzzle& puzzle) {
  const State start = startOf(puzzle);
  return std::max(Cart(puzzle, start, kRed).distance(), Cart(puzzle, start, kBlue).distance());
}

}  // namespace tandem::carts
