#pragma once

#include <limits>
#include <memory>
#include <optional>
#include <vector>

#include "puzzle/puzzle.hpp"
#include "puzzle/rule.hpp"
#include "puzzle/search.hpp"

// What can be asked of a puzzle of any kind. This is the one place that picks the rules by kind.
namespace tandem {

/// The exact solver, from the end of `played`: legal moves from the start, or none.
std::unique_ptr<Search> beginSearch(const Puzzle& puzzle, const Plan& played = {});

/// Runs the exact solver until it has a proof, or has proved that there is no plan within `most`.
Outcome solveFully(const Puzzle& puzzle, int most = std::numeric_limits<int>::max());

/// The answer, if there is a plan of at most `most` turns.
std::optional<int> fewestTurns(const Puzzle& puzzle, int most = std::numeric_limits<int>::max());

/// The answer of the textbook search, which the tests hold the solvers to.
std::optional<int> textbookTurns(const Puzzle& puzzle);

/// Judges each of `choices` as the next step after `played`: legal moves from the start.
std::vector<Verdict> judgeChoices(const Puzzle& puzzle, const Plan& played, const Plan& choices);

struct Foul {
  int turn = 0;  ///< The index in the plan.
  Verdict verdict;
};

/// The first rule that the plan breaks, if it is not a legal way from the start to the finish.
std::optional<Foul> findFoul(const Puzzle& puzzle, const Plan& plan);

}  // namespace tandem
