#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "paste/table.hpp"

namespace tandem::paste {

/// A line of text as fields, parted by spaces, tabs, commas, semicolons or bars.
class Line {
 public:
  explicit Line(std::string_view text);

  [[nodiscard]] bool isBlank() const { return fields_.empty(); }
  /// The dashes under the first row of a Markdown table.
  [[nodiscard]] bool isRule() const;
  [[nodiscard]] bool isAllNumbers() const;

  /// Its cells: the fields, or the characters of a lone field.
  [[nodiscard]] int width() const;

  /// Rows and columns, if it reads `5`, `4 3` or `4 x 3`.
  [[nodiscard]] std::optional<Cell> asSize() const;

  /// Whether, beside rows of this width, it is one too: with a label or a note, which this drops,
  /// or with a slip of the finger, which must be reported and not split the board in two.
  bool fitAsRow(int rowWidth);

  void addTo(Table& table) const;

 private:
  std::vector<std::string_view> fields_;
};

}  // namespace tandem::paste
