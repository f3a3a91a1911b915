#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "puzzle/problem.hpp"
#include "puzzle/puzzle.hpp"

namespace tandem::paste {

inline constexpr std::size_t kLongestText = std::size_t{16} << 20;
inline constexpr int kDeepestText = 64;

struct Found {
  Puzzle puzzle;
  std::optional<int> expected;  ///< The answer that the text gives.
};

/// Every board in a text, once each and in order: in brackets, in plain rows, or as a link.
///
/// Source code also holds arrays that are no puzzle. They are skipped if there is a board, and else
/// the largest gives the problem. A tiny table such as `[(0, 0)]` is a valid robot board by chance,
/// so it only counts where nothing larger stands beside it.
Checked<std::vector<Found>> parse(std::string_view text, std::optional<Kind> kind = {});

}  // namespace tandem::paste
