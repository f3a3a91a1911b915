#include "carts/rules.hpp"

namespace tandem::carts {

Rule judgeAlone(const Puzzle& puzzle, const State& state, int cart, Cell to) {
  const Cell from = state.at[cart];
  if (from == puzzle.goals[cart]) return to == from ? Rule::None : Rule::LeftGoal;
  if (to == from) return Rule::NoWaiting;
  if (!puzzle.grid.contains(to)) return Rule::OffBoard;
  if (!areNeighbours(from, to)) return Rule::NotAMove;
  if (puzzle.grid.isWall(to)) return Rule::Wall;
  if (state.visited[cart][puzzle.grid.indexOf(to)]) return Rule::Revisit;
  return Rule::None;
}

Rule judgeTogether(const Position& from, const Position& to) {
  if (to[kRed] == to[kBlue]) {
    const bool oneStayed = to[kRed] == from[kRed] || to[kBlue] == from[kBlue];
    return oneStayed ? Rule::ParkedCart : Rule::SameCell;
  }
  return to[kRed] == from[kBlue] && to[kBlue] == from[kRed] ? Rule::Swap : Rule::None;
}

State startOf(const Puzzle& puzzle) {
  State state;
  state.visited.fill(std::vector<bool>(puzzle.grid.size()));
  play(puzzle, state, puzzle.start);
  return state;
}

State stateAfter(const Puzzle& puzzle, const Plan& played) {
  State state = startOf(puzzle);
  for (const Position& at : played) play(puzzle, state, at);
  return state;
}

Verdict judge(const Puzzle& puzzle, const State& state, const Position& next) {
  for (const int cart : {kRed, kBlue}) {
    const Rule broken = judgeAlone(puzzle, state, cart, next[cart]);
    if (broken != Rule::None) return {broken, next[cart]};
  }
  const Rule broken = judgeTogether(state.at, next);
  return broken == Rule::None ? Verdict{} : Verdict{broken, next[kRed]};
}

void play(const Puzzle& puzzle, State& state, const Position& next) {
  state.at = next;
  for (const int cart : {kRed, kBlue}) state.visited[cart][puzzle.grid.indexOf(next[cart])] = true;
}

void takeBack(const Puzzle& puzzle, State& state, const Position& before) {
  for (const int cart : {kRed, kBlue}) {
    state.visited[cart][puzzle.grid.indexOf(state.at[cart])] = state.at[cart] == before[cart];
  }
  state.at = before;
}

std::vector<Position> legalMoves(const Puzzle& puzzle, const State& state) {
  constexpr std::array kSteps{kDirections[0], kDirections[1], kDirections[2], kDirections[3],
                              Cell{0, 0}};
  std::vector<Position> moves;
  for (const Cell red : kSteps) {
    for (const Cell blue : kSteps) {
      const Position next{state.at[kRed] + red, state.at[kBlue] + blue};
      if (judge(puzzle, state, next).isLegal()) moves.push_back(next);
    }
  }
  return moves;
}

}  // namespace tandem::carts
