#pragma once

#include <memory>
#include <optional>

#include "puzzle/puzzle.hpp"
#include "puzzle/rule.hpp"
#include "puzzle/search.hpp"

// What can be asked of a puzzle of any kind. This is the one place that picks the rules by kind.
namespace tandem {

/// The exact solver, from the end of `played`: legal moves from the start, or none.
std::unique_ptr<Search> beginSearch(const Puzzle& puzzle, const Plan& played = {});

/// The exact solver's answer, however long it takes.
std::optional<int> fewestTurns(const Puzzle& puzzle);

/// The answer of the textbook search, which the tests hold the solvers to.
std::optional<int> textbookTurns(const Puzzle& puzzle);

struct Foul {
  int turn = 0;  ///< The index in the plan.
  Verdict verdict;
};

/// The first rule that the plan breaks, if it is not a legal way from the start to the finish.
std::optional<Foul> findFoul(const Puzzle& puzzle, const Plan& plan);

}  // namespace tandem
