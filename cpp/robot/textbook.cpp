#include "robot/textbook.hpp"

#include <algorithm>
#include <queue>
#include <set>
#include <utility>

#include "robot/rules.hpp"

namespace tandem::robot {

std::optional<int> textbookTurns(const Puzzle& puzzle) {
  const Grid& grid = puzzle.grid;
  std::set<std::pair<int, int>> seen;
  std::queue<std::pair<Position, int>> queue;
  const auto visit = [&](const Position& at, int turns) {
    // Both cells make the key, so lying and standing differ; sorted, since there is no front.
    const bool isNew = seen.insert(std::minmax({grid.indexOf(at[0]), grid.indexOf(at[1])})).second;
    if (isNew) queue.emplace(at, turns);
  };

  for (visit(puzzle.start, 0); !queue.empty(); queue.pop()) {
    const auto [at, turns] = queue.front();
    if (isFinished(puzzle, at)) return turns;
    for (const Position& next : legalMoves(grid, at)) visit(next, turns + 1);
  }
  return std::nullopt;
}

}  // namespace tandem::robot
