#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "grid/grid.hpp"

namespace tandem {

/// A cell of a Floor, as an index.
using Node = int;

/// A corner of the frame, so never a cell of the board.
inline constexpr Node kNowhere = 0;

/// A grid as the solvers walk it. It is framed by closed cells, so a neighbour is one addition
/// away and needs no bounds check.
class Floor {
 public:
  explicit Floor(const Grid& grid);

  [[nodiscard]] int size() const { return static_cast<int>(closed_.size()); }
  [[nodiscard]] int stride() const { return stride_; }
  [[nodiscard]] Node nodeOf(Cell cell) const { return (cell.row + 1) * stride_ + cell.column + 1; }
  [[nodiscard]] Cell cellOf(Node node) const { return {node / stride_ - 1, node % stride_ - 1}; }

  /// In the order of kDirections, open or not.
  [[nodiscard]] std::array<Node, 4> around(Node node) const {
    return {node - stride_, node + 1, node + stride_, node - 1};
  }

  [[nodiscard]] bool isOpen(Node node) const { return closed_[node] == 0; }
  /// By node: 0 if open. For an inner loop that cannot afford to go through this object.
  [[nodiscard]] const std::uint8_t* closedFlags() const { return closed_.data(); }
  void open(Node node) { closed_[node] = 0; }
  void close(Node node) { closed_[node] = 1; }

 private:
  int stride_;
  std::vector<std::uint8_t> closed_;
};

}  // namespace tandem
