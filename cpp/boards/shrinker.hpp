#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "boards/trials.hpp"

namespace tandem::boards {

/// Proposes smaller forms of a failing board until none is left: without a wall, a row or a column;
/// for the robot, a row and a column together. On a large board it starts with many at once.
class Shrinker {
 public:
  explicit Shrinker(Puzzle failing) : puzzle_(std::move(failing)) {}

  /// Nothing once every single removal from the board has been proposed.
  std::optional<Trial> next();

  /// The last proposal fails too, and is the board from now on.
  void accept(const Puzzle& smaller);

 private:
  enum class Phase : std::uint8_t { Bands, Walls, Lines, Done };

  /// Nothing at the end of a phase.
  [[nodiscard]] std::optional<Puzzle> propose(int number) const;
  void nextPhase();
  [[nodiscard]] int firstWidth() const;

  Puzzle puzzle_;
  Phase phase_ = Phase::Bands;
  int width_ = firstWidth();  ///< The lines, or the cells, that one proposal takes.
  int number_ = 0;
  bool hasShrunk_ = false;
  std::set<std::string> proposed_;
};

}  // namespace tandem::boards
