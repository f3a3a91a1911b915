#include "paste/line.hpp"

#include <algorithm>

#include "paste/tokens.hpp"

namespace tandem::paste {
namespace {

bool isNumber(std::string_view field) {
  if (field.starts_with('-')) field.remove_prefix(1);
  return !field.empty() && isDigit(field[0]) &&
         field.find_first_not_of("0123456789.eE+") == std::string_view::npos;
}

bool isDelimiter(char character) {
  return character == '\t' || character == ',' || character == ';' || character == '|';
}

bool isGap(char character) {
  return character == ' ' || isDelimiter(character) || isQuote(character);
}

}  // namespace

Line::Line(std::string_view text) {
  // A gap with more delimiters than the narrowest holds an empty cell of a spreadsheet.
  std::vector<int> gaps;
  int delimiters = 0;
  for (std::size_t at = text.find_first_not_of("> "); at < text.size();) {
    const std::size_t begin = at;
    while (at < text.size() && !isGap(text[at])) ++at;
    if (at == begin) {
      delimiters += isDelimiter(text[at++]) ? 1 : 0;
      continue;
    }
    if (!fields_.empty()) gaps.push_back(delimiters);
    fields_.push_back(text.substr(begin, at - begin));
    delimiters = 0;
  }
  if (gaps.empty()) return;
  const int narrowest = std::max(1, std::ranges::min(gaps));
  const auto wide = std::ranges::find_if(gaps, [&](int gap) { return gap > narrowest; });
  // The first is enough for an error.
  if (wide != gaps.end()) fields_.emplace(fields_.begin() + (wide - gaps.begin()) + 1);
}

bool Line::isRule() const {
  const auto isDashes = [](std::string_view field) {
    return field.find_first_not_of("-:+") == std::string_view::npos;
  };
  return fields_.size() > 1 && std::ranges::all_of(fields_, isDashes);
}

bool Line::isAllNumbers() const {
  const auto isCell = [](std::string_view field) { return field.empty() || isNumber(field); };
  if (fields_.size() == 1) return isAllDigits(fields_[0]);
  return !isBlank() && std::ranges::all_of(fields_, isCell);
}

int Line::width() const {
  if (fields_.size() != 1) return static_cast<int>(fields_.size());
  Table row;
  addTo(row);
  return row.cells();
}

std::optional<Cell> Line::asSize() const {
  if (isBlank() || fields_.size() > 3 ||
      (fields_.size() == 3 && fields_[1] != "x" && fields_[1] != "X"))
    return std::nullopt;
  const int rows = wholeNumber(fields_.front()).value_or(0);
  const int columns = wholeNumber(fields_.back()).value_or(0);
  if (rows == 0 || columns == 0) return std::nullopt;
  return Cell{rows, columns};
}

bool Line::fitAsRow(int rowWidth) {
  const auto first = std::ranges::find_if(fields_, isNumber);
  const auto last = std::find_if_not(first, fields_.end(), isNumber);
  const bool isDigitRun = last - first == 1 && std::ssize(*first) == rowWidth;
  if (rowWidth > 2 && (last - first == rowWidth || isDigitRun)) {
    fields_ = std::vector(first, last);
    return true;
  }
  Table row;
  addTo(row);
  return 2 * row.numbers() > row.cells() && std::abs(row.cells() - rowWidth) <= 1 && rowWidth > 2;
}

void Line::addTo(Table& table) const {
  if (fields_.size() == 1) {
    table.addDigits(fields_[0]);
  } else {
    for (const std::string_view field : fields_) table.addCell(field);
  }
  table.endRow();
}

}  // namespace tandem::paste
