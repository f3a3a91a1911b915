// Making boards, and checking solutions. web/api/lab-bindings.ts is the other side of this file.

#include <emscripten/bind.h>

#include <array>
#include <bit>

#include "boards/checker.hpp"
#include "boards/generate.hpp"
#include "boards/mistake.hpp"
#include "wasm/values.hpp"

namespace tandem::js {
namespace {

using namespace boards;

constexpr std::array kFailureNames{"too-high", "too-low", "zero", "error", "not-a-number"};

val fromTrial(const Trial& trial) {
  val object = val::object();
  object.set("board", from(trial.puzzle));
  object.set("expected", trial.answer);
  return object;
}

std::vector<Puzzle> toPuzzles(const val& list) {
  std::vector<Puzzle> puzzles(list["length"].as<std::size_t>());
  for (std::size_t index = 0; index < puzzles.size(); ++index)
    puzzles[index] = toPuzzle(list[index]);
  return puzzles;
}

Reply toReply(int type, double value) {
  return {static_cast<Reply::Type>(type), value};
}

val failureName(int type, double value, int expected) {
  const std::optional<FailureKind> kind = failureOf(toReply(type, value), expected);
  return kind ? from(kFailureNames[static_cast<std::size_t>(*kind)]) : val::undefined();
}

class CheckerHandle {
 public:
  CheckerHandle(const val& kind, const val& first) : checker_(toKind(kind), toPuzzles(first)) {}

  val next() {
    const Trial* trial = checker_.next();
    return trial == nullptr ? val::undefined() : fromTrial(*trial);
  }

  void report(int type, double value) { checker_.report(toReply(type, value)); }
  [[nodiscard]] int passed() const { return checker_.passed(); }
  [[nodiscard]] bool isShrinking() const { return checker_.isShrinking(); }

  [[nodiscard]] val failures() const {
    return arrayOf(checker_.failures(), [](const Checker::Failure& failure) {
      val object = fromTrial(failure.trial);
      object.set("kind", from(kFailureNames[static_cast<std::size_t>(failure.kind)]));
      object.set("number", failure.reply);
      object.set("isMinimal", failure.isMinimal);
      return object;
    });
  }

  [[nodiscard]] val diagnosis() const {
    const std::optional<int> mistake = checker_.likelyMistake();
    if (!mistake) return val::undefined();
    const Puzzle& puzzle = checker_.failures().front().trial.puzzle;
    val object = val::object();
    object.set("mistake", from(mistakesOf(puzzle.kind)[*mistake]));
    object.set("board", from(puzzle));
    if (const std::optional<Evidence> evidence = findEvidence(puzzle, *mistake)) {
      val step = val::object();
      step.set("plan", from(evidence->plan));
      step.set("turn", evidence->turn);
      step.set("isAllowed", evidence->isAllowed);
      object.set("evidence", step);
    }
    return object;
  }

 private:
  Checker checker_;
};

val generateBoard(const val& kind, int rows, int columns, int difficulty, double seed) {
  // Adding 0 makes -0 into 0.
  return from(generate(toKind(kind), rows, columns, static_cast<Difficulty>(difficulty),
                       std::bit_cast<std::uint64_t>(seed + 0.0)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(boards) {
  emscripten::class_<CheckerHandle>("Checker")
      .constructor<const val&, const val&>()
      .function("next", &CheckerHandle::next)
      .function("report", &CheckerHandle::report)
      .function("passed", &CheckerHandle::passed)
      .function("isShrinking", &CheckerHandle::isShrinking)
      .function("failures", &CheckerHandle::failures)
      .function("diagnosis", &CheckerHandle::diagnosis);
  emscripten::function("failureOf", &failureName);
  emscripten::function("generate", &generateBoard);
}

}  // namespace tandem::js
