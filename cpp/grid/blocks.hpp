#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "grid/floor.hpp"

namespace tandem {

/// The cells that a path which never retraces can use between two ends, as a chain of blocks.
///
///     A . # # # #      Every such path goes from block to block through the same doors (D).
///     . D D D . B      It cannot use the room at the bottom, which has one way in and no
///     # # x # # #      other way out.
///     # x x x # #
///
/// The blocks are the biconnected components between the ends. One object serves many calls, and a
/// call costs only the cells that it reaches.
class Blocks {
 public:
  struct Block {
    Node exit;    ///< The door to the next block, or the end.
    int longest;  ///< No path through the block, door to door, has more steps.
  };

  explicit Blocks(const Floor& floor) : visits_(floor.size()) {}

  /// Looks at the open cells, and `from`. Says whether `to` can be reached at all.
  bool find(const Floor& floor, Node from, Node to);

  /// In order, from `from` to `to`.
  [[nodiscard]] const std::vector<Block>& chain() const { return chain_; }

  /// The cells of all the blocks, `from` first.
  [[nodiscard]] const std::vector<Node>& cells() const { return cells_; }
  [[nodiscard]] bool contains(Node node) const { return visits_[node].isKept; }

 private:
  struct Visit {
    int order = 0;  ///< When the depth-first search came here; 0 if it never did.
    int low = 0;    ///< The earliest visit that this subtree has an edge to.
    Node parent = 0;
    Node head = 0;                 ///< The first cell of its block after the door.
    std::array<int, 2> colours{};  ///< On a head: the block's cells by chessboard colour.
    std::uint8_t colour = 0;
    std::uint8_t tried = 0;  ///< How many neighbours have been looked at.
    bool isKept = false;
  };

  void explore(const Floor& floor, Node from);
  void assignHeads();
  void buildChain(Node from, Node to);

  std::vector<Visit> visits_;
  std::vector<Node> preorder_;
  std::vector<Node> cells_;
  std::vector<Block> chain_;
};

}  // namespace tandem
