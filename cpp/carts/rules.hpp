#pragma once

#include <array>
#include <vector>

#include "puzzle/puzzle.hpp"
#include "puzzle/rule.hpp"

namespace tandem::carts {

/// A game in progress.
struct State {
  Position at{};
  std::array<std::vector<bool>, 2> visited;  ///< For each cart, by Grid::indexOf; `at` included.
};

State startOf(const Puzzle& puzzle);

/// `played` holds legal turns from the start.
State stateAfter(const Puzzle& puzzle, const Plan& played);

inline bool isFinished(const Puzzle& puzzle, const State& state) {
  return state.at == puzzle.goals;
}

/// The part of judge() that holds for a cart even when it is alone on the board.
Rule judgeAlone(const Puzzle& puzzle, const State& state, int cart, Cell to);

/// The part of judge() that is between the two carts.
Rule judgeTogether(const Position& from, const Position& to);

/// Judges one turn, in which the carts go from `state.at` to `next`.
Verdict judge(const Puzzle& puzzle, const State& state, const Position& next);

/// Makes a turn that judge() allows.
void play(const Puzzle& puzzle, State& state, const Position& next);

/// Undoes the turn that was played from `before`.
void takeBack(const Puzzle& puzzle, State& state, const Position& before);

/// Every position that judge() allows next.
std::vector<Position> legalMoves(const Puzzle& puzzle, const State& state);

}  // namespace tandem::carts
