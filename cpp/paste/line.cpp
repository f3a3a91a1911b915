#include "paste/line.hpp"

#include <algorithm>

#include "paste/tokens.hpp"

namespace tandem::paste {
namespace {

constexpr std::string_view kGaps = " \t,;|\"'`";

bool isNumber(std::string_view field) {
  if (field.starts_with('-')) field.remove_prefix(1);
  return !field.empty() && isDigit(field[0]) &&
         field.find_first_not_of("0123456789.") == std::string_view::npos;
}

bool isDelimiter(char character) {
  return character == '\t' || character == ',' || character == ';' || character == '|';
}

}  // namespace

Line::Line(std::string_view text) {
  // A gap with more delimiters than the narrowest holds an empty cell of a spreadsheet.
  std::vector<std::string_view> fields;
  std::vector<int> delimiters;
  std::size_t end = std::min(text.find_first_not_of("> "), text.size());
  for (std::size_t at = text.find_first_not_of(kGaps, end); at < text.size();
       at = text.find_first_not_of(kGaps, end)) {
    if (!fields.empty())
      delimiters.push_back(
          static_cast<int>(std::ranges::count_if(text.substr(end, at - end), isDelimiter)));
    end = std::min(text.find_first_of(kGaps, at), text.size());
    fields.push_back(text.substr(at, end - at));
  }
  const int narrowest = delimiters.empty() ? 0 : std::max(1, std::ranges::min(delimiters));
  for (std::size_t index = 0; index < fields.size(); ++index) {
    if (index > 0 && delimiters[index - 1] > narrowest) fields_.emplace_back();
    fields_.push_back(fields[index]);
  }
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
