#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "carts/cart.hpp"

namespace tandem::carts {

/// The fewest turns home from every pair of cells in an easier game, where carts may revisit cells
/// but still may not meet, swap or wait. Every real plan is a plan of that game too, so its
/// distances are lower bounds, and a pair that it cannot bring home is lost.
///
/// It is a breadth-first search back from the goals, built in slices.
class PairTable {
 public:
  /// The carts must stand at their starts.
  explicit PairTable(const Carts& carts);

  /// How many pairs the table would hold. It takes 2 bytes a pair, and up to 4 more while it grows.
  static Work sizeFor(const Carts& carts);

  /// Does a little more of the search, and returns what that cost.
  Work grow();
  [[nodiscard]] bool isComplete() const { return layer_.empty(); }

  /// A lower bound on the turns from `pair`, or kUnreachable. Only for a complete table.
  [[nodiscard]] int turnsFrom(Pair pair) const;

 private:
  /// The cells that one cart can use, numbered densely.
  struct Side {
    explicit Side(const Cart& cart);

    std::vector<Node> nodes;
    std::vector<int> numberOf;              ///< By node.
    std::vector<std::vector<Node>> before;  ///< By number: where it can have been a turn ago.
  };

  [[nodiscard]] int indexOf(Pair pair) const;
  void reach(Pair pair, std::vector<int>& layer);

  std::array<Side, 2> sides_;
  std::vector<std::uint16_t> turns_;
  std::vector<int> layer_;
  std::vector<int> nextLayer_;
  int depth_ = 0;
};

}  // namespace tandem::carts
