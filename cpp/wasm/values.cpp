#include "wasm/values.hpp"

#include <cstddef>
#include <string>
#include <type_traits>

#include "puzzle/validity.hpp"

namespace tandem::js {
namespace {

// A plan crosses as its own memory: four numbers to a position.
static_assert(sizeof(Position) == 4 * sizeof(std::int32_t) && std::is_standard_layout_v<Position>);

template <typename Number>
val viewOf(const Number* numbers, std::size_t count) {
  return val(emscripten::typed_memory_view(count, numbers));
}

val viewOf(const Plan& plan) {
  return viewOf(reinterpret_cast<const std::int32_t*>(plan.data()), 4 * plan.size());
}

std::vector<std::uint8_t> toBytes(const val& array) {
  std::vector<std::uint8_t> bytes(array["length"].as<std::size_t>());
  viewOf(bytes.data(), bytes.size()).call<void>("set", array);
  return bytes;
}

Cell toCell(const val& cell) {
  return {cell[0].as<int>(), cell[1].as<int>()};
}

Position toPosition(const val& position) {
  return {toCell(position[0]), toCell(position[1])};
}

val pairOf(const val& first, const val& second) {
  val pair = val::array();
  pair.set(0, first);
  pair.set(1, second);
  return pair;
}

val sizedObject(Kind kind, int rows, int columns) {
  val object = val::object();
  object.set("kind", from(kind == Kind::Carts ? "carts" : "robot"));
  object.set("rows", rows);
  object.set("columns", columns);
  return object;
}

}  // namespace

Kind toKind(const val& kind) {
  return kind.as<std::string>() == "carts" ? Kind::Carts : Kind::Robot;
}

JudgeGrid toJudgeGrid(const val& written) {
  JudgeGrid grid{toKind(written["kind"]), written["rows"].as<int>(), written["columns"].as<int>(),
                 toBytes(written["digits"])};
  if (const val start = written["start"]; !start.isUndefined()) grid.start = toPosition(start);
  if (const val goal = written["goal"]; !goal.isUndefined()) grid.goal = toCell(goal);
  return grid;
}

Puzzle toPuzzle(const val& board) {
  return {
      .kind = toKind(board["kind"]),
      .grid = {board["rows"].as<int>(), board["columns"].as<int>(), toBytes(board["walls"])},
      .start = toPosition(board["start"]),
      .goals = toPosition(board["goals"]),
      .statesStart = board["statesStart"].isTrue(),
      .statesGoal = board["statesGoal"].isTrue(),
  };
}

Plan toPlan(const val& numbers) {
  Plan plan(numbers["length"].as<std::size_t>() / 4);
  viewOf(plan).call<void>("set", numbers);
  return plan;
}

val from(std::string_view text) {
  return val(std::string(text));
}

val from(Cell cell) {
  return pairOf(val(cell.row), val(cell.column));
}

val from(int number) {
  return val(number);
}

val from(const Position& position) {
  return pairOf(from(position[0]), from(position[1]));
}

val from(const Plan& plan) {
  return viewOf(plan).call<val>("slice");
}

val from(const Verdict& verdict) {
  if (verdict.isLegal()) return val::undefined();
  val object = val::object();
  object.set("rule", from(codeOf(verdict.broken)));
  object.set("cell", from(verdict.cell));
  return object;
}

val from(const JudgeGrid& written) {
  val object = sizedObject(written.kind, written.rows, written.columns);
  object.set("digits", copyOf(written.digits));
  if (written.start) object.set("start", from(*written.start));
  if (written.goal) object.set("goal", from(*written.goal));
  return object;
}

val from(const Puzzle& puzzle) {
  val board = sizedObject(puzzle.kind, puzzle.grid.rows, puzzle.grid.columns);
  board.set("walls", copyOf(puzzle.grid.walls));
  board.set("start", from(puzzle.start));
  board.set("goals", from(puzzle.goals));
  board.set("statesStart", puzzle.statesStart);
  board.set("statesGoal", puzzle.statesGoal);
  return board;
}

val from(const Problem& problem) {
  val object = val::object();
  object.set("code", from(problem.code));
  if (!problem.piece.empty()) object.set("piece", from(problem.piece));
  if (problem.cell) object.set("cell", from(*problem.cell));
  if (problem.otherCell) object.set("otherCell", from(*problem.otherCell));
  if (problem.limit) object.set("limit", *problem.limit);
  if (!problem.value.empty()) object.set("value", problem.value);
  for (const auto& [name, count] : problem.counts) object.set(name, count);
  return object;
}

val from(const Outcome& outcome) {
  val object = val::object();
  if (outcome.status == Status::Unsolvable) {
    const Obstacle& obstacle = outcome.obstacle;
    object.set("status", from("unsolvable"));
    object.set("reason", from(obstacle.reason));
    object.set("cell", from(obstacle.cell));
    if (obstacle.cart) object.set("cart", from(kCartPieces[*obstacle.cart]));
    return object;
  }
  object.set("status", from(outcome.status == Status::Optimal ? "optimal" : "undecided"));
  object.set("atLeast", outcome.atLeast);
  if (!outcome.plan.empty()) object.set("plan", from(outcome.plan));
  return object;
}

}  // namespace tandem::js
