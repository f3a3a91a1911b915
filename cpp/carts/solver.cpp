#include "carts/solver.hpp"

#include <algorithm>

#include "carts/obstacle.hpp"

namespace tandem::carts {

Solver::Solver(const Puzzle& puzzle, const State& state, Tuning tuning)
    : carts_{Cart(puzzle, state, kRed), Cart(puzzle, state, kBlue)},
      attempt_(carts_, tuning),
      best_(puzzle.grid.size()),
      task_{.limit = tuning.firstLimit} {
  outcome_.atLeast = std::max(carts_[kRed].distance(), carts_[kBlue].distance());
  beginAttempt();
}

void Solver::advance(Work budget) {
  const Work end = attempt_.work() + budget;
  while (!isDecided() && attempt_.work() < end) {
    const Progress progress = attempt_.step();
    if (progress == Progress::Running) continue;
    endAttempt(progress);
    beginAttempt();
  }
}

void Solver::beginAttempt() {
  const int least = outcome_.atLeast;
  if (least < best_) {
    task_.deadline = isClimbing_ ? std::min(least + stride_ - 1, (least + best_) / 2) : best_ - 1;
    attempt_.begin(task_);
  } else if (outcome_.plan.empty()) {
    outcome_ = {.status = Status::Unsolvable, .plan = {}, .obstacle = findObstacle(carts_)};
  } else {
    outcome_.status = Status::Optimal;
  }
}

void Solver::endAttempt(Progress end) {
  if (end == Progress::Found) {
    keep(attempt_.routes());
  } else if (end == Progress::Refuted) {
    outcome_.atLeast = task_.deadline + 1;
    stride_ *= 2;
  } else if (isClimbing_ && task_.deadline < best_ - 1) {
    isClimbing_ = false;
  } else {
    isClimbing_ = true;
    stride_ = 1;
    ++task_.seed;
    task_.limit *= 2;
  }
}

void Solver::keep(const Routes& routes) {
  const Floor& floor = carts_[kRed].floor;
  best_ = turnsOf(routes);
  outcome_.plan.clear();
  for (int turn = 0; turn <= best_; ++turn) {
    outcome_.plan.push_back(
        {floor.cellOf(placeAt(routes[kRed], turn)), floor.cellOf(placeAt(routes[kBlue], turn))});
  }
}

}  // namespace tandem::carts
