#include "grid/blocks.hpp"

#include <algorithm>
#include <span>

namespace tandem {

bool Blocks::find(const Floor& floor, Node from, Node to) {
  for (const Node node : preorder_) visits_[node] = {};
  cells_.clear();
  chain_.clear();
  explore(floor, from);
  if (visits_[to].order == 0) return false;
  assignHeads();
  buildChain(from, to);
  for (const Node node : preorder_) {
    Visit& visit = visits_[node];
    visit.isKept = node == from || visits_[visit.head].isKept;
    if (visit.isKept) cells_.push_back(node);
  }
  return true;
}

// It walks by parent links, since a winding board is deeper than the call stack.
void Blocks::explore(const Floor& floor, Node from) {
  preorder_.assign(1, from);
  visits_[from] = {.order = 1, .low = 1};
  for (Node node = from; node != kNowhere;) {
    Visit& visit = visits_[node];
    if (visit.tried == kDirections.size()) {
      node = visit.parent;
      visits_[node].low = std::min(visits_[node].low, visit.low);
      continue;
    }
    const Node next = floor.around(node)[visit.tried++];
    if (visits_[next].order != 0) {
      visit.low = std::min(visit.low, visits_[next].order);
    } else if (floor.isOpen(next)) {
      preorder_.push_back(next);
      const int order = static_cast<int>(preorder_.size());
      visits_[next] = {.order = order, .low = order, .parent = node};
      visits_[next].colour = visit.colour ^ 1U;
      node = next;
    }
  }
}

// A subtree stays in its parent's block if it has an edge to somewhere above the parent.
void Blocks::assignHeads() {
  for (const Node node : std::span(preorder_).subspan(1)) {
    Visit& visit = visits_[node];
    const Visit& parent = visits_[visit.parent];
    visit.head = visit.low < parent.order ? parent.head : node;
    ++visits_[visit.head].colours[visit.colour];
  }
}

// Steps alternate in colour, so the scarcer colour limits a path.
void Blocks::buildChain(Node from, Node to) {
  for (Node exit = to; exit != from;) {
    Visit& head = visits_[visits_[exit].head];
    head.isKept = true;
    const int odd = head.colours[head.colour];
    const int even = head.colours[head.colour ^ 1U];
    const bool isOddLength = visits_[exit].colour == head.colour;
    chain_.push_back(
        {exit, isOddLength ? 2 * std::min(odd, even + 1) - 1 : 2 * std::min(odd, even)});
    exit = head.parent;
  }
  std::ranges::reverse(chain_);
}

}  // namespace tandem
