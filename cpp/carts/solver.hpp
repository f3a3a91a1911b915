#pragma once

#include <array>
#include <optional>
#include <vector>

#include "carts/cart.hpp"
#include "carts/pair_table.hpp"

namespace tandem::carts {

/// Finds the fewest turns from any state, by iterative deepening: each round looks for a plan of at
/// most `atLeast` turns, and raises `atLeast` to the least bound that it cut off. The board is
/// unsolvable when a round cuts nothing off and no plan is known.
///
/// The cuts, none of which can lose a shortest plan:
/// - A cart never retraces, so it only uses cells on a simple path to its goal (closeDeadEnds).
/// - No plan is shorter than either cart's own way home round its trail (Cart::stepsHome).
/// - Once a cart has parked it is a wall, and the other's shortest way round it is the best finish,
///   so the search does not branch there. Each such finish is a real plan: the upper bound.
/// - When the search proves slow and the table fits, PairTable adds a bound that knows of clashes.
///
///     R . b . r      Alone, red needs 4 turns and blue 1. If blue parks at once, red's
///     . # B # .      finish goes round the bottom and takes 8 in all. Later rounds try
///     . . . . .      the plans in which blue takes a longer way and lets red by.
class Solver final : public Search {
 public:
  struct Tuning {
    /// The table is built once the search has done this much work for each pair in it, so that
    /// easy boards never pay for it.
    Work workPerPair = 2;
    Work mostPairs = Work{1} << 23;
  };

  Solver(const Puzzle& puzzle, const State& state) : Solver(puzzle, state, Tuning{}) {}
  Solver(const Puzzle& puzzle, const State& state, Tuning tuning);

  void advance(Work budget) override;
  [[nodiscard]] const Outcome& outcome() const override { return outcome_; }

 private:
  /// A position on the current line of play, and the turns not yet tried from it, best last.
  struct Frame {
    Pair at{};
    std::array<Pair, 16> moves{};
    int untried = 0;
  };

  void step();
  void beginRound();
  void endRound();
  void push(Pair at);
  void pop();
  void listMoves(Frame& frame);
  void finishAlone(int cart);
  bool fitsRound(int turnsLeft);
  void conclude();

  [[nodiscard]] int estimate(Pair at) const;
  [[nodiscard]] int rank(Pair to) const;
  [[nodiscard]] int turnsPlayed() const { return static_cast<int>(line_.size()) - 1; }
  [[nodiscard]] int bestTurns() const;
  [[nodiscard]] Work work() const { return work_ + carts_[kRed].work() + carts_[kBlue].work(); }

  Carts carts_;
  std::optional<PairTable> table_;
  std::optional<Work> tableDue_;  ///< The work at which to start the table, until it is started.
  std::vector<Frame> line_;
  int leastCut_ = kUnreachable;  ///< The lowest bound that this round has cut off.
  Work work_ = 0;
  Outcome outcome_;
};

}  // namespace tandem::carts
