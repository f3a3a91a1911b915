#pragma once

#include <optional>
#include <string_view>

namespace tandem::paste {

/// The answer that a text gives for a grid, from the text `before` and `after` it. Claiming the
/// wrong number is worse than claiming none, so a number only counts where nothing else explains
/// it: right after the grid, after a word such as "expected" or "기댓값", or first in an assertion.
std::optional<int> findExpected(std::string_view before, std::string_view after, bool isBracketed);

}  // namespace tandem::paste
