#pragma once

#include <emscripten/val.h>

#include <cstdint>
#include <string_view>
#include <vector>

#include "formats/judge_grid.hpp"
#include "puzzle/rule.hpp"
#include "puzzle/search.hpp"

// The core's values as plain JavaScript objects, and back. web/api/bindings.ts declares their
// shapes. Whatever comes in has been given its shape by web/api; whatever goes out is a copy.
namespace tandem::js {

using emscripten::val;

Kind toKind(const val& kind);
JudgeGrid toJudgeGrid(const val& written);
Puzzle toPuzzle(const val& board);
Plan toPlan(const val& numbers);

/// As a typed array.
template <typename Number>
val copyOf(const std::vector<Number>& numbers) {
  return val(emscripten::typed_memory_view(numbers.size(), numbers.data())).call<val>("slice");
}

template <typename Item, typename Convert>
val arrayOf(const std::vector<Item>& items, Convert convert) {
  val array = val::array();
  int index = 0;
  for (const Item& item : items) array.set(index++, convert(item));
  return array;
}

val from(std::string_view text);
val from(int number);
val from(Cell cell);
val from(const Position& position);
val from(const Plan& plan);
val from(const Verdict& verdict);
val from(const JudgeGrid& written);
val from(const Puzzle& puzzle);
val from(const Problem& problem);
val from(const Outcome& outcome);

template <typename T>
val from(const std::optional<T>& value) {
  return value ? from(*value) : val::undefined();
}

template <typename T>
val from(const Checked<T>& checked) {
  const T* value = std::get_if<T>(&checked);
  return value != nullptr ? from(*value) : from(*std::get_if<Problem>(&checked));
}

}  // namespace tandem::js
