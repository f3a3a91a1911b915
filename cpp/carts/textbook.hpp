#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "carts/rules.hpp"
#include "puzzle/event.hpp"

namespace tandem::carts {

/// Plain backtracking: try every turn, and take it back afterwards. With `cuts`, give up on a
/// branch that cannot beat the best so far. Exponential: for small boards only.
class Textbook {
 public:
  /// A call of the recursion that this stands for.
  struct Frame {
    Position at{};
    bool isJudged = false;  ///< Whether it has looked at the finish and the cut.
    int red = 0;            ///< The two loops over the steps.
    int blue = 0;
  };

  /// The puzzle must outlive the search.
  Textbook(const Puzzle& puzzle, State state, bool cuts = true);

  Event next();

  [[nodiscard]] bool isDone() const { return line_.empty(); }
  [[nodiscard]] std::optional<int> best() const { return best_; }
  [[nodiscard]] const std::vector<Frame>& line() const { return line_; }
  [[nodiscard]] std::int64_t states() const { return states_; }

 private:
  std::optional<Event> judgeBranch(Frame& frame);
  Event tryTurn(Frame& frame);
  Event retract();

  const Puzzle* puzzle_;
  State state_;
  bool cuts_;
  std::vector<Frame> line_;
  std::optional<int> best_;
  std::int64_t states_ = 1;
};

/// The fewest turns from `state`, if there is a plan.
std::optional<int> textbookTurns(const Puzzle& puzzle, const State& state);

}  // namespace tandem::carts
