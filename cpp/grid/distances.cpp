#include "grid/distances.hpp"

#include <cstddef>

namespace tandem {

std::vector<int> distancesFrom(const Floor& floor, Node source) {
  std::vector<int> distances(floor.size(), kUnreachable);
  std::vector<Node> queue{source};
  distances[source] = 0;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const Node node = queue[head];
    for (const Node next : floor.around(node)) {
      if (!floor.isOpen(next) || distances[next] != kUnreachable) continue;
      distances[next] = distances[node] + 1;
      queue.push_back(next);
    }
  }
  return distances;
}

}  // namespace tandem
