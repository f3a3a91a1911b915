#include "boards/mistake.hpp"

#include "boards/cart_mistakes.hpp"
#include "boards/robot_mistakes.hpp"
#include "engine/engine.hpp"

namespace tandem::boards {

std::span<const std::string_view> mistakesOf(Kind kind) {
  if (kind == Kind::Carts) return kCartMistakes;
  return kRobotMistakes;
}

std::vector<std::optional<int>> mistakenAnswers(const Puzzle& puzzle, std::span<const int> mistakes,
                                                int effort) {
  std::vector<std::optional<int>> answers;
  if (mistakes.empty()) return answers;
  const auto askEach = [&](const auto& model) {
    for (const int mistake : mistakes) {
      const std::optional<Plan> plan = model.plan(mistake);
      answers.push_back(plan ? std::optional(std::max(0, static_cast<int>(plan->size()) - 1))
                             : std::nullopt);
    }
  };
  if (puzzle.kind == Kind::Carts)
    askEach(MistakenCarts(puzzle, effort));
  else
    askEach(MistakenRobot(puzzle));
  return answers;
}

std::optional<Evidence> findEvidence(const Puzzle& puzzle, int mistake) {
  const auto ask = [&](const auto& model) -> std::optional<Evidence> {
    const Plan right = solveFully(puzzle).plan;
    const Plan wrong = std::optional<Plan>(model.plan(mistake)).value_or(Plan{});
    if (const std::optional<Foul> foul = findFoul(puzzle, wrong);
        foul && !wrong.empty() && foul->verdict.broken != Rule::PastTheEnd) {
      return Evidence{wrong, foul->turn, true};
    }
    const std::optional<int> missed = model.firstMissed(mistake, right);
    if (!missed) return std::nullopt;
    return Evidence{right, *missed, false};
  };
  return puzzle.kind == Kind::Carts ? ask(MistakenCarts(puzzle, kFullEffort))
                                    : ask(MistakenRobot(puzzle));
}

}  // namespace tandem::boards
