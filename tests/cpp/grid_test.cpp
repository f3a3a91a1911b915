#include <doctest/doctest.h>

#include <vector>

#include "boards.hpp"
#include "grid/dead_ends.hpp"
#include "grid/distances.hpp"

using namespace tandem;
using namespace tandem::test;

namespace {

/// Marks the cells of every simple path from `node` to `to`, by walking them all.
bool markPaths(Floor& floor, Node node, Node to, std::vector<bool>& onPath) {
  bool arrives = node == to;
  if (!arrives) {
    floor.close(node);
    for (const Node next : floor.around(node)) {
      if (floor.isOpen(next) && markPaths(floor, next, to, onPath)) arrives = true;
    }
    floor.open(node);
  }
  if (arrives) onPath[node] = true;
  return arrives;
}

}  // namespace

TEST_CASE("distances go round walls and stop at them") {
  const Floor floor(drawn("R#r#. B.b#.").grid);
  const auto distances = distancesFrom(floor, floor.nodeOf({0, 0}));
  CHECK(distances[floor.nodeOf({0, 0})] == 0);
  CHECK(distances[floor.nodeOf({0, 2})] == 4);
  CHECK(distances[floor.nodeOf({0, 1})] == kUnreachable);
  CHECK(distances[floor.nodeOf({1, 4})] == kUnreachable);
}

TEST_CASE("closing dead ends leaves exactly the cells of the simple paths") {
  Dice dice(1);
  for (int round = 0; round < 400; ++round) {
    const Puzzle puzzle = randomPuzzle(dice, Kind::Carts, 5, 5, dice.between(15, 45));
    INFO(drawing(puzzle));
    Floor floor(puzzle.grid);
    const Node from = floor.nodeOf(puzzle.start[kRed]);
    const Node to = floor.nodeOf(puzzle.goals[kRed]);
    std::vector<bool> onPath(floor.size());
    markPaths(floor, from, to, onPath);
    onPath[from] = onPath[to] = true;

    closeDeadEnds(floor, from, to);
    for (Node node = 0; node < floor.size(); ++node) REQUIRE(floor.isOpen(node) == onPath[node]);
  }
}
