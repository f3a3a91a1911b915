#pragma once

#include <memory>
#include <optional>

#include "puzzle/puzzle.hpp"
#include "puzzle/rule.hpp"
#include "puzzle/search.hpp"

// What can be asked of a puzzle of any kind. This is the one place that picks the rules by kind.
namespace tandem {

/// The exact solver, at the start of the puzzle.
std::unique_ptr<Search> beginSearch(const Puzzle& puzzle);

/// The answer of the textbook search, which the tests hold the solvers to.
std::optional<int> textbookTurns(const Puzzle& puzzle);

struct Foul {
  int turn = 0;  ///< The index in the plan.
  Verdict verdict;
};

/// The first rule that the plan breaks, if it is not a legal way from the start to the finish.
std::optional<Foul> findFoul(const Puzzle& puzzle, const Plan& plan);

}  // namespace tandem
