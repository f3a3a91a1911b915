#include "grid/dead_ends.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace tandem {
namespace {

struct Visit {
  int order = 0;  ///< When the depth-first search came here; 0 if it never did.
  int low = 0;    ///< The earliest visit that this subtree has an edge to.
  Node parent = 0;
  std::uint8_t tried = 0;  ///< How many neighbours have been looked at.
  bool kept = false;
};

}  // namespace

void closeDeadEnds(Floor& floor, Node from, Node to) {
  std::vector<Visit> visits(floor.size());
  std::vector<Node> preorder;

  // The search crosses the imaginary edge first. It walks by parent links, since a winding board
  // is deeper than the call stack.
  int clock = 0;
  visits[from] = {.order = ++clock, .low = clock, .kept = true};
  visits[to] = {.order = ++clock, .low = clock, .parent = from, .kept = true};
  for (Node node = to; node != from;) {
    Visit& visit = visits[node];
    if (visit.tried == kDirections.size()) {
      node = visit.parent;
      visits[node].low = std::min(visits[node].low, visit.low);
      continue;
    }
    const Node next = floor.around(node)[visit.tried++];
    if (!floor.isOpen(next)) continue;
    if (visits[next].order != 0) {
      visit.low = std::min(visit.low, visits[next].order);
      continue;
    }
    visits[next] = {.order = ++clock, .low = clock, .parent = node};
    preorder.push_back(next);
    node = next;
  }

  // A subtree stays in its parent's block if it has an edge to somewhere above the parent.
  for (const Node node : preorder) {
    const Visit& parent = visits[visits[node].parent];
    visits[node].kept = parent.kept && visits[node].low < parent.order;
  }
  for (Node node = 0; node < floor.size(); ++node) {
    if (!visits[node].kept) floor.close(node);
  }
}

}  // namespace tandem
