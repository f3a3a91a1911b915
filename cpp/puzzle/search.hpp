#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "grid/cell.hpp"

namespace tandem {

enum class Status : std::uint8_t { Undecided, Optimal, Unsolvable };

/// What stands in the way on an unsolvable board.
struct Obstacle {
  /// "goal-walled-off", "parked-cart-blocks", "carts-cannot-pass" or "no-room-to-turn".
  std::string_view reason;
  Cell cell = {};
  std::optional<int> cart;  ///< The cart that cannot get home, where it is just one.
};

/// What a search has proved so far.
struct Outcome {
  Status status = Status::Undecided;
  int atLeast = 0;    ///< No plan is shorter than this.
  Plan plan;          ///< The best plan found, or empty.
  Obstacle obstacle;  ///< Set when unsolvable.
};

/// Effort, in rough units of one cell looked at. Searches count this and never read a clock, so
/// that a puzzle gives the same plan on every machine, however its search is sliced.
using Work = std::int64_t;

/// An exact search that runs in slices.
class Search {
 public:
  virtual ~Search() = default;

  /// Searches until the board is decided or about `budget` more work is done.
  virtual void advance(Work budget) = 0;

  [[nodiscard]] virtual const Outcome& outcome() const = 0;
  [[nodiscard]] bool isDecided() const { return outcome().status != Status::Undecided; }
};

}  // namespace tandem
