#include "paste/table.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "formats/judge_grid.hpp"
#include "paste/tokens.hpp"

namespace tandem::paste {
namespace {

constexpr std::uint8_t kStranger = 10;

/// Short enough for a message, and cut between characters.
std::string excerpt(std::string_view text) {
  std::size_t length = std::min<std::size_t>(text.size(), 24);
  while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) --length;
  return text.empty() ? "\"\"" : std::string(text.substr(0, length));
}

}  // namespace

void Table::addCell(std::string_view text) {
  if (text.size() == 1 && isDigit(text[0])) {
    digits_.push_back(text[0] - '0');
    ++numbers_;
    return;
  }
  // "00" is more likely a lost comma than a zero.
  const bool isOneDigit = text.size() < 2 || !isDigit(text[1]);
  const std::optional<int> value = isOneDigit ? wholeNumber(text) : std::nullopt;
  if (!value && !firstStranger_) firstStranger_ = text;
  digits_.push_back(value.value_or(kStranger));
  if (tokenAt(text, 0).type == Token::Type::Number) ++numbers_;
}

void Table::addDigits(std::string_view text) {
  while (!text.empty()) {
    std::size_t length = 1;
    while (length < text.size() && (text[length] & 0xC0) == 0x80) ++length;
    addCell(text.substr(0, length));
    text.remove_prefix(length);
  }
}

void Table::endRow() {
  lengths_.push_back(cells() - ended_);
  ended_ = cells();
}

void Table::addRow(const Table& row) {
  digits_.insert(digits_.end(), row.digits_.begin(), row.digits_.end());
  numbers_ += row.numbers_;
  if (!firstStranger_) firstStranger_ = row.firstStranger_;
  endRow();
}

/// A robot board with one mistyped cell should hear of that cell, not of its many red carts.
Kind Table::likelyKind() const {
  std::array<int, kStranger + 1> counts{};
  for (const std::uint8_t digit : digits_) ++counts[digit];
  const auto cartDigits =
      std::count_if(&counts[2], &counts[6], [](int count) { return count > 0; });
  return cartDigits >= 2 || (cartDigits == 1 && counts[1] <= 1) ? Kind::Carts : Kind::Robot;
}

/// Blames a row that differs from most, even if it is the first.
std::optional<Problem> Table::findRaggedRow() const {
  int usual = 0;
  int lead = 0;
  for (const int length : lengths_) {
    if (lead == 0) usual = length;
    lead += length == usual ? 1 : -1;
  }
  const auto odd = std::ranges::find_if(lengths_, [&](int length) { return length != usual; });
  if (odd == lengths_.end()) return std::nullopt;
  const auto row = static_cast<int>(odd - lengths_.begin());
  return Problem{.code = "ragged-grid",
                 .counts = {{"row", row}, {"length", *odd}, {"expected", usual}}};
}

Checked<Puzzle> Table::read(std::optional<Kind> kind) const {
  if (auto problem = findRaggedRow()) return *problem;
  const int columns = lengths_.empty() ? 0 : lengths_[0];
  Checked<Puzzle> read = readJudgeGrid({kind.value_or(likelyKind()), rows(), columns, digits_});
  auto* problem = std::get_if<Problem>(&read);
  if (problem != nullptr && problem->code == "too-large")
    problem->counts = {{"rows", rows()}, {"columns", columns}};
  if (problem != nullptr && problem->code == "bad-cell" && problem->cell) {
    const std::uint8_t digit = digits_[problem->cell->row * columns + problem->cell->column];
    problem->value = digit == kStranger ? excerpt(firstStranger_.value_or(""))
                                        : std::string(1, static_cast<char>('0' + digit));
  }
  return read;
}

}  // namespace tandem::paste
