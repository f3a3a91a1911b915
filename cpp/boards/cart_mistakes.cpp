#include "boards/cart_mistakes.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "carts/cart.hpp"

namespace tandem::boards {
namespace {

using carts::State;

enum class CartMistake : std::uint8_t {
  Swap,
  PassParked,
  SameCell,
  IgnoreEachOther,
  SharedVisited,
  RedFirst,
  BlueFirst,
  OneOrder,
  NoFollowing,
  OtherGoalIsWall,
  StartNotVisited,
  Revisit,
  Waiting,
  ArriveTogether,
  NoStepUp,  ///< And then the other directions.
};
using enum CartMistake;

/// The rules that the mistake forgets to check.
bool tolerates(CartMistake mistake, Rule broken) {
  switch (broken) {
    case Rule::None: return true;
    case Rule::Swap: return mistake == Swap || mistake == IgnoreEachOther;
    case Rule::SameCell: return mistake == SameCell || mistake == IgnoreEachOther;
    case Rule::ParkedCart:
      return mistake == PassParked || mistake == SameCell || mistake == IgnoreEachOther;
    default: return false;
  }
}

/// The rules that the mistake makes up.
bool forbids(CartMistake mistake, const Puzzle& puzzle, const State& state, int cart, Cell to) {
  const int other = 1 - cart;
  if (to == state.at[cart]) return mistake == ArriveTogether;
  const bool follows = to == state.at[other];
  switch (mistake) {
    case SharedVisited: return state.visited[other][puzzle.grid.indexOf(to)];
    case RedFirst: return follows && cart == kRed;
    case BlueFirst: return follows && cart == kBlue;
    case NoFollowing: return follows;
    case OtherGoalIsWall: return to == puzzle.goals[other];
    default: break;
  }
  const int direction = static_cast<int>(mistake) - static_cast<int>(NoStepUp);
  return direction >= 0 && to - state.at[cart] == kDirections[direction];
}

/// Iterative deepening, which is plenty for sixteen cells.
class Deepening {
 public:
  Deepening(const Puzzle& puzzle, CartMistake mistake, int effort)
      : puzzle_(puzzle),
        effort_(effort),
        mistake_(mistake),
        state_(carts::startOf(puzzle)),
        carts_{carts::Cart(puzzle, state_, kRed), carts::Cart(puzzle, state_, kBlue)},
        plan_{puzzle.start} {
    if (mistake == StartNotVisited || mistake == Revisit)
      state_.visited.fill(std::vector<bool>(puzzle.grid.size()));
  }

  std::optional<Plan> run() {
    // Steps alternate in colour, so no detour makes up an odd difference.
    if (mistake_ == ArriveTogether && (carts_[kRed].distance() + carts_[kBlue].distance()) % 2 != 0)
      return Plan{};
    const int longest = 2 * puzzle_.grid.size();
    for (int turns = estimate(); turns <= longest && isCut_; ++turns) {
      isCut_ = false;
      tried_.assign(static_cast<std::size_t>(puzzle_.grid.size()) * puzzle_.grid.size(), -1);
      if (search(turns)) return plan_;
      if (effort_ < 0) return std::nullopt;
    }
    return Plan{};
  }

 private:
  [[nodiscard]] int estimate() const {
    const auto steps = [&](int cart) {
      return carts_[cart].toGoal[carts_[cart].floor.nodeOf(state_.at[cart])];
    };
    return std::max(steps(kRed), steps(kBlue));
  }

  /// The steps that one cart may take alone.
  [[nodiscard]] std::vector<Cell> stepsOf(int cart) const {
    std::vector<Cell> steps;
    for (const Cell step :
         {kDirections[0], kDirections[1], kDirections[2], kDirections[3], Cell{}}) {
      const Cell to = state_.at[cart] + step;
      const Rule broken = carts::judgeAlone(puzzle_, state_, cart, to);
      const bool isAllowed =
          broken == Rule::None || (broken == Rule::NoWaiting && mistake_ == Waiting);
      if (isAllowed && !forbids(mistake_, puzzle_, state_, cart, to)) steps.push_back(to);
    }
    return steps;
  }

  bool search(int turnsLeft) {
    if (carts::isFinished(puzzle_, state_)) return true;
    if (estimate() > turnsLeft) {
      isCut_ = true;
      return false;
    }
    if (--effort_ < 0) return false;
    // With no trails, a position is the whole state.
    int& tried = tried_[puzzle_.grid.indexOf(state_.at[kRed]) * puzzle_.grid.size() +
                        puzzle_.grid.indexOf(state_.at[kBlue])];
    if (mistake_ == Revisit && tried >= turnsLeft) return false;
    tried = turnsLeft;

    const Position from = state_.at;
    const std::vector<Cell> blues = stepsOf(kBlue);
    for (const Cell red : stepsOf(kRed)) {
      for (const Cell blue : blues) {
        const Position to{red, blue};
        if (to == from || !tolerates(mistake_, carts::judgeTogether(from, to))) continue;
        if (mistake_ == Revisit)
          state_.at = to;
        else
          carts::play(puzzle_, state_, to);
        plan_.push_back(to);
        if (search(turnsLeft - 1)) return true;
        plan_.pop_back();
        if (mistake_ == Revisit)
          state_.at = from;
        else
          carts::takeBack(puzzle_, state_, from);
      }
    }
    return false;
  }

  const Puzzle& puzzle_;
  int effort_;
  CartMistake mistake_;
  State state_;
  carts::Carts carts_;
  Plan plan_;
  std::vector<int> tried_;
  bool isCut_ = true;
};

}  // namespace

std::optional<Plan> MistakenCarts::plan(int mistake) const {
  if (static_cast<CartMistake>(mistake) != OneOrder)
    return Deepening(puzzle_, static_cast<CartMistake>(mistake), effort_).run();
  const std::optional<Plan> red = Deepening(puzzle_, RedFirst, effort_).run();
  const std::optional<Plan> blue = Deepening(puzzle_, BlueFirst, effort_).run();
  if (!red || !blue) return std::nullopt;
  return red->empty() || (!blue->empty() && blue->size() < red->size()) ? blue : red;
}

std::optional<int> MistakenCarts::firstMissed(int mistake, const Plan& plan) const {
  if (static_cast<CartMistake>(mistake) == OneOrder) {
    // Either order gets as far as the turn at which the lead changes.
    return std::max(firstMissed(static_cast<int>(RedFirst), plan),
                    firstMissed(static_cast<int>(BlueFirst), plan));
  }
  State state = carts::startOf(puzzle_);
  for (int turn = 1; turn < std::ssize(plan); ++turn) {
    for (const int cart : {kRed, kBlue}) {
      if (forbids(static_cast<CartMistake>(mistake), puzzle_, state, cart, plan[turn][cart]))
        return turn;
    }
    carts::play(puzzle_, state, plan[turn]);
  }
  return std::nullopt;
}

}  // namespace tandem::boards
