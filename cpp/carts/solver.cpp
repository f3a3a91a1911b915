#include "carts/solver.hpp"

#include <algorithm>

#include "carts/obstacle.hpp"

namespace tandem::carts {

Solver::Solver(const Puzzle& puzzle, const State& state, Tuning tuning)
    : carts_{Cart(puzzle, state, kRed), Cart(puzzle, state, kBlue)} {
  const Work pairs = PairTable::sizeFor(carts_);
  if (pairs <= tuning.mostPairs) tableDue_ = pairs * tuning.workPerPair;
  outcome_.atLeast = estimate({carts_[kRed].start(), carts_[kBlue].start()});
  conclude();
}

void Solver::advance(Work budget) {
  const Work before = work();
  while (!isDecided() && work() - before < budget) {
    if (tableDue_ && work() >= *tableDue_) {
      // The round starts over, so that the table orders its first moves too.
      while (!line_.empty()) pop();
      table_.emplace(carts_);
      tableDue_.reset();
    } else if (table_ && !table_->isComplete()) {
      work_ += table_->grow();
    } else {
      step();
    }
  }
}

void Solver::step() {
  work_ += 8;
  if (line_.empty()) {
    beginRound();
  } else if (Frame& frame = line_.back(); frame.untried > 0) {
    push(frame.moves[--frame.untried]);
  } else {
    pop();
    if (line_.empty()) endRound();
  }
}

void Solver::beginRound() {
  leastCut_ = kUnreachable;
  push({carts_[kRed].start(), carts_[kBlue].start()});
}

void Solver::endRound() {
  outcome_.atLeast = std::min(leastCut_, bestTurns());
  conclude();
}

/// Decides the board if the bounds have met.
void Solver::conclude() {
  if (outcome_.atLeast < bestTurns()) return;
  if (outcome_.plan.empty()) {
    outcome_ = {.status = Status::Unsolvable, .plan = {}, .obstacle = findObstacle(carts_)};
  } else {
    outcome_.status = Status::Optimal;
  }
  table_.reset();
}

void Solver::push(Pair at) {
  line_.push_back({.at = at});
  for (const int cart : {kRed, kBlue}) carts_[cart].enter(at[cart]);
  for (const int cart : {kRed, kBlue}) {
    if (at[cart] != carts_[cart].goal()) continue;
    finishAlone(1 - cart);
    return;
  }
  if (fitsRound(estimate(at)) && fitsRound(carts_[kRed].stepsHome(at[kRed])) &&
      fitsRound(carts_[kBlue].stepsHome(at[kBlue]))) {
    listMoves(line_.back());
  }
}

void Solver::pop() {
  const Pair at = line_.back().at;
  line_.pop_back();
  if (line_.empty()) return;  // The starts stay on the trails.
  for (const int cart : {kRed, kBlue}) carts_[cart].retract(at[cart]);
}

void Solver::listMoves(Frame& frame) {
  const Floor& redFloor = carts_[kRed].floor();
  const Floor& blueFloor = carts_[kBlue].floor();
  const Pair swapped{frame.at[kBlue], frame.at[kRed]};
  for (const Node red : redFloor.around(frame.at[kRed])) {
    if (!redFloor.isOpen(red)) continue;
    for (const Node blue : blueFloor.around(frame.at[kBlue])) {
      const Pair to{red, blue};
      if (!blueFloor.isOpen(blue) || red == blue || to == swapped) continue;
      if (!fitsRound(1 + estimate(to))) continue;
      // An insertion sort keeps ties in the same order under every standard library.
      int slot = frame.untried++;
      for (; slot > 0 && rank(frame.moves[slot - 1]) < rank(to); --slot) {
        frame.moves[slot] = frame.moves[slot - 1];
      }
      frame.moves[slot] = to;
    }
  }
  work_ += Work{8} * frame.untried;
}

/// The other cart has parked: takes `cart` home the shortest way, and keeps the plan if it is best.
void Solver::finishAlone(int cart) {
  Pair at = line_.back().at;
  const int steps = carts_[cart].stepsHome(at[cart], at[1 - cart]);
  if (turnsPlayed() + steps >= bestTurns()) return;

  const Floor& floor = carts_[cart].floor();
  const auto append = [&](Pair pair) {
    outcome_.plan.push_back({floor.cellOf(pair[kRed]), floor.cellOf(pair[kBlue])});
  };
  outcome_.plan.clear();
  for (int turn = 0; turn < turnsPlayed(); ++turn) append(line_[turn].at);
  for (const Node node : carts_[cart].lastRoute()) {
    at[cart] = node;
    append(at);
  }
  conclude();
}

/// Whether a line that needs `turnsLeft` more belongs to this round. If not, notes the cut.
bool Solver::fitsRound(int turnsLeft) {
  const int turns = turnsPlayed() + turnsLeft;
  if (turns <= outcome_.atLeast) return true;
  leastCut_ = std::min(leastCut_, turns);
  return false;
}

int Solver::estimate(Pair at) const {
  if (table_) return table_->turnsFrom(at);
  return std::max(carts_[kRed].estimate(at[kRed]), carts_[kBlue].estimate(at[kBlue]));
}

/// Lower is tried first: nearer to the end, then neither cart wandering, then fewer corners.
int Solver::rank(Pair to) const {
  int rank = 8 * estimate(to);
  for (const int cart : {kRed, kBlue}) {
    rank += 2 * carts_[cart].estimate(to[cart]);
    if (turnsPlayed() == 0) continue;
    const Node here = line_.back().at[cart];
    if (to[cart] - here != here - line_[turnsPlayed() - 1].at[cart]) ++rank;
  }
  return rank;
}

int Solver::bestTurns() const {
  return outcome_.plan.empty() ? kUnreachable : static_cast<int>(outcome_.plan.size()) - 1;
}

}  // namespace tandem::carts
