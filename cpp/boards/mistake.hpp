#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "puzzle/puzzle.hpp"

// Solutions with one rule wrong. They say which boards are worth trying, since a board on which one
// goes wrong makes that rule necessary, and they put a name to what someone's code does.
namespace tandem::boards {

inline constexpr int kFullEffort = 200'000;

/// The stable names of the mistakes of one puzzle. A mistake is an index into these.
std::span<const std::string_view> mistakesOf(Kind kind);

/// What each of `mistakes` answers, with 0 where it finds no way. Nothing where that takes more
/// than `effort` states to tell.
std::vector<std::optional<int>> mistakenAnswers(const Puzzle& puzzle, std::span<const int> mistakes,
                                                int effort = kFullEffort);

/// Where a mistake shows on a board that it gets wrong.
struct Evidence {
  Plan plan;
  int turn = 0;            ///< The step of the plan to look at.
  bool isAllowed = false;  ///< The mistake allows this illegal step; else it misses this legal one.
};

/// Nothing if no single step shows it.
std::optional<Evidence> findEvidence(const Puzzle& puzzle, int mistake);

}  // namespace tandem::boards
