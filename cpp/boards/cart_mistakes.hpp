#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "puzzle/puzzle.hpp"

namespace tandem::boards {

/// In the order of CartMistake in the source file. Where two explain the same, the first is named.
inline constexpr auto kCartMistakes = std::to_array<std::string_view>({
    "swap-allowed",
    "parked-cart-passed",
    "same-cell-allowed",
    "carts-ignore-each-other",
    "shared-visited",
    "red-moves-first",
    "blue-moves-first",
    "one-order-for-all-turns",
    "no-following",
    "other-goal-is-wall",
    "start-not-visited",
    "revisit-allowed",
    "waiting-allowed",
    "must-arrive-together",
    "no-step-up",
    "no-step-right",
    "no-step-down",
    "no-step-left",
});

/// The cart puzzle with one rule bent. For boards within the judge's limits.
class MistakenCarts {
 public:
  /// A search gives up after `effort` states: a bent rule can make an open board a long one.
  MistakenCarts(const Puzzle& puzzle, int effort) : puzzle_(puzzle), effort_(effort) {}

  /// A shortest plan under the mistake, empty if there is none. Nothing if it gave up.
  [[nodiscard]] std::optional<Plan> plan(int mistake) const;

  /// The first turn of a legal plan that the mistake would not make.
  [[nodiscard]] std::optional<int> firstMissed(int mistake, const Plan& plan) const;

 private:
  const Puzzle& puzzle_;
  int effort_;
};

}  // namespace tandem::boards
