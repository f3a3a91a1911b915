#include "carts/pair_table.hpp"

#include <algorithm>
#include <limits>

namespace tandem::carts {
namespace {

constexpr int kUnseen = std::numeric_limits<std::uint16_t>::max();

std::vector<Node> usableNodes(const Cart& cart) {
  std::vector<Node> nodes;
  for (Node node = 0; node < cart.floor().size(); ++node) {
    if (cart.estimate(node) != kUnreachable) nodes.push_back(node);
  }
  return nodes;
}

}  // namespace

PairTable::Side::Side(const Cart& cart)
    : nodes(usableNodes(cart)), numberOf(cart.floor().size()), before(nodes.size()) {
  for (std::size_t number = 0; number < nodes.size(); ++number) {
    const Node node = nodes[number];
    numberOf[node] = static_cast<int>(number);
    if (node == cart.goal()) before[number].push_back(node);
    if (node == cart.start()) continue;
    for (const Node from : cart.floor().around(node)) {
      if (cart.estimate(from) != kUnreachable && from != cart.goal()) {
        before[number].push_back(from);
      }
    }
  }
}

PairTable::PairTable(const Carts& carts)
    : sides_{Side(carts[kRed]), Side(carts[kBlue])},
      turns_(sides_[kRed].nodes.size() * sides_[kBlue].nodes.size(), kUnseen) {
  reach({carts[kRed].goal(), carts[kBlue].goal()}, layer_);
  depth_ = 1;
}

Work PairTable::sizeFor(const Carts& carts) {
  return static_cast<Work>(usableNodes(carts[kRed]).size()) *
         static_cast<Work>(usableNodes(carts[kBlue]).size());
}

Work PairTable::grow() {
  const std::size_t index = layer_.back();
  layer_.pop_back();
  const std::size_t red = index / sides_[kBlue].nodes.size();
  const std::size_t blue = index % sides_[kBlue].nodes.size();
  const Pair swapped{sides_[kBlue].nodes[blue], sides_[kRed].nodes[red]};
  for (const Node redBefore : sides_[kRed].before[red]) {
    for (const Node blueBefore : sides_[kBlue].before[blue]) {
      const Pair before{redBefore, blueBefore};
      if (redBefore != blueBefore && before != swapped) reach(before, nextLayer_);
    }
  }
  if (layer_.empty()) {
    layer_.swap(nextLayer_);
    ++depth_;
  }
  return 8;
}

int PairTable::turnsFrom(Pair pair) const {
  const int turns = turns_[indexOf(pair)];
  return turns == kUnseen ? kUnreachable : turns;
}

int PairTable::indexOf(Pair pair) const {
  const int width = static_cast<int>(sides_[kBlue].nodes.size());
  return sides_[kRed].numberOf[pair[kRed]] * width + sides_[kBlue].numberOf[pair[kBlue]];
}

void PairTable::reach(Pair pair, std::vector<int>& layer) {
  const int index = indexOf(pair);
  if (turns_[index] != kUnseen) return;
  // A distance that does not fit is stored too low, which leaves it a lower bound.
  turns_[index] = static_cast<std::uint16_t>(std::min(depth_, kUnseen - 1));
  layer.push_back(index);
}

}  // namespace tandem::carts
