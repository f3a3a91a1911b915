#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "carts/textbook.hpp"
#include "robot/textbook.hpp"

namespace tandem {

/// A textbook search that can be wound to any step. No event is stored: it runs the search again
/// from the last of a few saved copies, so a search of billions of steps takes bounded memory.
class Trace {
 public:
  using Textbook = std::variant<carts::Textbook, robot::Textbook>;

  /// The search after `step` events, and the last of them.
  struct Moment {
    Textbook search;
    std::int64_t step = 0;
    Event event;
  };

  /// `cuts` is the carts' cut at the best so far.
  Trace(Puzzle puzzle, bool cuts);
  Trace(const Trace&) = delete;
  Trace& operator=(const Trace&) = delete;

  /// Goes towards `step` by at most `budget` events. Says whether it is there, or at the end.
  bool seek(std::int64_t step, std::int64_t budget);

  [[nodiscard]] const Moment& now() const { return now_; }
  [[nodiscard]] bool isDone() const;

 private:
  void save();

  Puzzle puzzle_;
  Moment now_;
  std::vector<Moment> saved_;  ///< At every multiple of spacing_ reached so far.
  std::int64_t spacing_ = 1 << 14;
};

}  // namespace tandem
