// What the module exports. web/api/bindings.ts is the other side of this file.

#include <emscripten/bind.h>

#include <memory>
#include <string>
#include <utility>

#include "engine/engine.hpp"
#include "formats/code.hpp"
#include "formats/link.hpp"
#include "puzzle/validity.hpp"
#include "wasm/values.hpp"

namespace tandem::js {
namespace {

class SearchHandle {
 public:
  explicit SearchHandle(std::unique_ptr<Search> search) : search_(std::move(search)) {}

  /// Returns whether the board is decided.
  bool advance(int work) {
    search_->advance(work);
    return search_->isDecided();
  }

  [[nodiscard]] val outcome() const { return from(search_->outcome()); }

 private:
  std::unique_ptr<Search> search_;
};

std::unique_ptr<SearchHandle> searchBoard(const val& board, const val& played) {
  return std::make_unique<SearchHandle>(
      beginSearch(toPuzzle(board), played.isUndefined() ? Plan{} : toPlan(played)));
}

/// Null if the grid is no puzzle.
std::unique_ptr<SearchHandle> searchGrid(const val& written) {
  const Checked<Puzzle> read = readJudgeGrid(toJudgeGrid(written));
  const auto* puzzle = std::get_if<Puzzle>(&read);
  return puzzle == nullptr ? nullptr : std::make_unique<SearchHandle>(beginSearch(*puzzle));
}

int longestSideOf(const val& kind) {
  return longestSide(toKind(kind));
}

val sizeProblem(const val& kind, int rows, int columns) {
  return from(findSizeProblem(toKind(kind), rows, columns));
}

val boardProblem(const val& board) {
  return from(findProblem(toPuzzle(board)));
}

val judgeLimit(const val& board) {
  return from(brokenJudgeLimit(toPuzzle(board)));
}

val readGrid(const val& written) {
  return from(readJudgeGrid(toJudgeGrid(written)));
}

val writeGrid(const val& board) {
  return from(writeJudgeGrid(toPuzzle(board)));
}

std::string encodeBoard(const val& board) {
  return encode(toPuzzle(board));
}

val decodeText(const std::string& text) {
  return from(decodeLink(text));
}

val foulIn(const val& board, const val& plan) {
  const std::optional<Foul> foul = findFoul(toPuzzle(board), toPlan(plan));
  if (!foul) return val::undefined();
  val object = from(foul->verdict);
  object.set("turn", foul->turn);
  return object;
}

}  // namespace

EMSCRIPTEN_BINDINGS(tandem) {
  using emscripten::function;

  emscripten::class_<SearchHandle>("Search")
      .function("advance", &SearchHandle::advance)
      .function("outcome", &SearchHandle::outcome);

  function("searchBoard", &searchBoard);
  function("searchGrid", &searchGrid);
  function("longestSide", &longestSideOf);
  function("findSizeProblem", &sizeProblem);
  function("findProblem", &boardProblem);
  function("brokenJudgeLimit", &judgeLimit);
  function("readJudgeGrid", &readGrid);
  function("writeJudgeGrid", &writeGrid);
  function("encode", &encodeBoard);
  function("decode", &decodeText);
  function("findFoul", &foulIn);
}

}  // namespace tandem::js
