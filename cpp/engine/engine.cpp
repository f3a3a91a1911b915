#include "engine/engine.hpp"

#include <algorithm>

#include "carts/solver.hpp"
#include "carts/textbook.hpp"
#include "robot/rules.hpp"
#include "robot/solver.hpp"
#include "robot/textbook.hpp"

namespace tandem {
namespace {

struct CartsGame {
  const Puzzle& puzzle;
  carts::State state = carts::startOf(puzzle);

  [[nodiscard]] bool isAt(const Position& at) const { return at == state.at; }
  [[nodiscard]] bool isFinished() const { return carts::isFinished(puzzle, state); }
  [[nodiscard]] Verdict judge(const Position& to) const { return carts::judge(puzzle, state, to); }
  void play(const Position& to) { carts::play(puzzle, state, to); }
};

struct RobotGame {
  const Puzzle& puzzle;
  Position now = puzzle.start;

  [[nodiscard]] bool isAt(const Position& at) const { return std::ranges::is_permutation(at, now); }
  [[nodiscard]] bool isFinished() const { return robot::isFinished(puzzle, now); }
  [[nodiscard]] Verdict judge(const Position& to) const {
    return robot::judge(puzzle.grid, now, to);
  }
  void play(const Position& to) { now = to; }
};

template <typename Game>
std::optional<Foul> replay(Game game, const Plan& plan) {
  if (plan.empty() || !game.isAt(plan[0])) return Foul{0, {Rule::WrongStart, game.puzzle.start[0]}};
  const int turns = static_cast<int>(plan.size()) - 1;
  for (int turn = 1; turn <= turns; ++turn) {
    if (game.isFinished()) return Foul{turn, {Rule::PastTheEnd, plan[turn][0]}};
    const Verdict verdict = game.judge(plan[turn]);
    if (!verdict.isLegal()) return Foul{turn, verdict};
    game.play(plan[turn]);
  }
  if (!game.isFinished()) return Foul{turns, {Rule::Unfinished, plan.back()[0]}};
  return std::nullopt;
}

}  // namespace

std::unique_ptr<Search> beginSearch(const Puzzle& puzzle, const Plan& played) {
  if (puzzle.kind == Kind::Robot) {
    return std::make_unique<robot::Solver>(puzzle, played.empty() ? puzzle.start : played.back());
  }
  return std::make_unique<carts::Solver>(puzzle, carts::stateAfter(puzzle, played));
}

Outcome solveFully(const Puzzle& puzzle, int most) {
  const std::unique_ptr<Search> search = beginSearch(puzzle);
  while (!search->isDecided() && search->outcome().atLeast <= most) search->advance(500);
  return search->outcome();
}

std::optional<int> fewestTurns(const Puzzle& puzzle, int most) {
  const Outcome outcome = solveFully(puzzle, most);
  if (outcome.status != Status::Optimal || outcome.atLeast > most) return std::nullopt;
  return outcome.atLeast;
}

std::optional<int> textbookTurns(const Puzzle& puzzle) {
  if (puzzle.kind == Kind::Robot) return robot::textbookTurns(puzzle);
  return carts::textbookTurns(puzzle, carts::startOf(puzzle));
}

std::vector<Verdict> judgeChoices(const Puzzle& puzzle, const Plan& played, const Plan& choices) {
  const auto judgeIn = [&](auto game) {
    for (const Position& at : played) game.play(at);
    std::vector<Verdict> verdicts;
    for (const Position& choice : choices) verdicts.push_back(game.judge(choice));
    return verdicts;
  };
  return puzzle.kind == Kind::Robot ? judgeIn(RobotGame{puzzle}) : judgeIn(CartsGame{puzzle});
}

std::optional<Foul> findFoul(const Puzzle& puzzle, const Plan& plan) {
  if (puzzle.kind == Kind::Robot) return replay(RobotGame{puzzle}, plan);
  return replay(CartsGame{puzzle}, plan);
}

}  // namespace tandem
