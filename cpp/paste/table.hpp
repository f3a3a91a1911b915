#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "puzzle/problem.hpp"
#include "puzzle/puzzle.hpp"

namespace tandem::paste {

/// Rows of values as they were written, which may or may not make a board.
class Table {
 public:
  /// Adds a cell to the row that is being written.
  void addCell(std::string_view text);
  /// Adds a cell for each character.
  void addDigits(std::string_view text);
  void endRow();
  /// Adds the cells of another table as one row.
  void addRow(const Table& row);

  [[nodiscard]] int cells() const { return static_cast<int>(digits_.size()); }
  [[nodiscard]] int numbers() const { return numbers_; }
  [[nodiscard]] int rows() const { return static_cast<int>(lengths_.size()); }

  /// Without a kind, the values tell which puzzle it is.
  [[nodiscard]] Checked<Puzzle> read(std::optional<Kind> kind) const;

 private:
  [[nodiscard]] Kind likelyKind() const;
  [[nodiscard]] std::optional<Problem> findRaggedRow() const;

  std::vector<std::uint8_t> digits_;
  std::vector<int> lengths_;
  int ended_ = 0;  ///< The cells in whole rows.
  int numbers_ = 0;
  std::optional<std::string_view> firstStranger_;  ///< The first cell that is no single digit.
};

/// A table, and where it stands in the text.
struct Sighting {
  Table table;
  std::size_t begin = 0;
  std::size_t end = 0;
  std::optional<Problem> flaw;  ///< In how it is written, such as a missing bracket.
  bool isBracketed = false;
};

/// Whoever the readers tell of each table, as they come to it.
class Collector {
 public:
  virtual ~Collector() = default;
  virtual void add(const Sighting& sighting) = 0;
  /// Takes back the last one, which has turned out to be part of something broken.
  virtual void dropLast() = 0;
};

}  // namespace tandem::paste
