// What the module exports. web/api/bindings.ts is the other side of this file.

#include <emscripten/bind.h>

#include <algorithm>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "engine/engine.hpp"
#include "formats/code.hpp"
#include "formats/link.hpp"
#include "paste/parse.hpp"
#include "puzzle/validity.hpp"
#include "wasm/values.hpp"

namespace tandem::js {
namespace {

// A search is known by its place here. An Embind class would add a tenth to the size of every
// embed.
std::vector<std::unique_ptr<Search>>& searches() {
  static std::vector<std::unique_ptr<Search>> live;
  return live;
}

int keep(std::unique_ptr<Search> search) {
  const auto place = static_cast<int>(
      std::ranges::find(searches(), nullptr, &std::unique_ptr<Search>::get) - searches().begin());
  if (place == std::ssize(searches())) searches().emplace_back();
  searches()[place] = std::move(search);
  return place;
}

int searchBoard(const val& board, const val& played) {
  return keep(beginSearch(toPuzzle(board), played.isUndefined() ? Plan{} : toPlan(played)));
}

int searchGrid(const val& written) {
  const Checked<Puzzle> read = readJudgeGrid(toJudgeGrid(written));
  const auto* puzzle = std::get_if<Puzzle>(&read);
  return puzzle == nullptr ? -1 : keep(beginSearch(*puzzle));
}

bool advanceSearch(int search, int work) {
  searches()[search]->advance(work);
  return searches()[search]->isDecided();
}

val outcomeOf(int search) {
  return from(searches()[search]->outcome());
}

void endSearch(int search) {
  searches()[search].reset();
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

val parseText(const std::string& text, const val& kind) {
  const auto parsed =
      paste::parse(text, kind.isUndefined() ? std::nullopt : std::optional(toKind(kind)));
  const auto* boards = std::get_if<std::vector<paste::Found>>(&parsed);
  if (boards == nullptr) return from(*std::get_if<Problem>(&parsed));
  return arrayOf(*boards, [](const paste::Found& found) {
    val object = val::object();
    object.set("board", from(found.puzzle));
    object.set("expected", from(found.expected));
    return object;
  });
}

val verdictsOn(const val& board, const val& played, const val& choices) {
  return arrayOf(judgeChoices(toPuzzle(board), toPlan(played), toPlan(choices)),
                 [](const Verdict& verdict) { return from(verdict); });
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

  function("advance", &advanceSearch);
  function("outcomeOf", &outcomeOf);
  function("endSearch", &endSearch);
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
  function("parse", &parseText);
  function("judgeChoices", &verdictsOn);
  function("findFoul", &foulIn);
}

}  // namespace tandem::js
