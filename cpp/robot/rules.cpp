#include "robot/rules.hpp"

#include <algorithm>
#include <optional>

namespace tandem::robot {
namespace {

bool isSamePlace(const Position& a, const Position& b) {
  return a == b || (a[0] == b[1] && a[1] == b[0]);
}

bool isSlide(const Position& from, const Position& to) {
  return std::ranges::any_of(
      kDirections, [&](Cell step) { return isSamePlace({from[0] + step, from[1] + step}, to); });
}

/// If this is a quarter turn, the cell that the swinging end passes over.
///
///     P E      P is the pivot. The end E swings down to e,
///     e x      and sweeps x on its way.
std::optional<Cell> sweptCell(const Position& from, const Position& to) {
  for (const int end : {0, 1}) {
    const Cell pivot = from[1 - end];
    const Cell arm = from[end] - pivot;
    for (const Cell turned : {Cell{arm.column, arm.row}, Cell{-arm.column, -arm.row}}) {
      if (isSamePlace({pivot, pivot + turned}, to)) return from[end] + turned;
    }
  }
  return std::nullopt;
}

}  // namespace

Verdict judge(const Grid& grid, const Position& from, const Position& to) {
  if (isSamePlace(from, to)) return {Rule::NoWaiting, to[0]};
  const std::optional<Cell> swept = sweptCell(from, to);
  if (!swept && !isSlide(from, to)) return {Rule::NotAMove, to[0]};
  for (const Cell cell : to) {
    if (!grid.contains(cell)) return {Rule::OffBoard, cell};
    if (grid.isWall(cell)) return {Rule::Wall, cell};
  }
  if (swept && grid.isWall(*swept)) return {Rule::SweptWall, *swept};
  return {};
}

Position candidateMove(const Position& from, std::size_t number) {
  const Cell step = kDirections[number % kDirections.size()];
  switch (number / kDirections.size()) {
    case 0: return {from[0] + step, from[1] + step};
    case 1: return {from[0], from[0] + step};
    default: return {from[1] + step, from[1]};
  }
}

std::vector<Position> legalMoves(const Grid& grid, const Position& from) {
  std::vector<Position> moves;
  for (std::size_t number = 0; number < kCandidates; ++number) {
    const Position to = candidateMove(from, number);
    const bool isDistinct = number < kDirections.size() || sweptCell(from, to);
    if (isDistinct && judge(grid, from, to).isLegal()) moves.push_back(to);
  }
  return moves;
}

}  // namespace tandem::robot
