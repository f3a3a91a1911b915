// The textbook searches, step by step. web/api/lab-bindings.ts is the other side of this file.

#include <emscripten/bind.h>

#include <algorithm>
#include <array>

#include "engine/trace.hpp"
#include "wasm/values.hpp"

namespace tandem::js {
namespace {

constexpr std::array kEventNames{"start", "enter", "refuse",  "queue", "seen",
                                 "cut",   "found", "retract", "done"};
constexpr std::size_t kQueueShown = 24;

val fromEvent(const Event& event) {
  val object = val::object();
  object.set("event", from(kEventNames[static_cast<std::size_t>(event.type)]));
  object.set("from", from(event.from));
  object.set("to", from(event.to));
  object.set("verdict", from(event.verdict));
  return object;
}

void describe(const carts::Textbook& search, val& view) {
  Plan line;
  for (const auto& frame : search.line()) line.push_back(frame.at);
  view.set("line", from(line));
  view.set("states", static_cast<double>(search.states()));
  view.set("best", from(search.best()));
}

void describe(const robot::Textbook& search, val& view) {
  const auto waiting = search.queue().begin() + static_cast<int>(search.head());
  const std::size_t count = search.queue().size() - search.head();
  view.set("queue", from(Plan(waiting, waiting + static_cast<int>(std::min(count, kQueueShown)))));
  view.set("waiting", count);
  view.set("tried", arrayOf(search.tried(), fromEvent));
  view.set("distances", copyOf(search.distances()));
  view.set("states", search.queue().size());
  view.set("best", from(search.best()));
}

class TraceHandle {
 public:
  TraceHandle(const val& board, bool cuts) : trace_(toPuzzle(board), cuts) {}

  // Steps cross as doubles: there can be more than 32 bits of them.
  bool seek(double step, int budget) {
    return trace_.seek(static_cast<std::int64_t>(step), budget);
  }

  /// Robot: the step that takes this position off the queue, if it has been queued.
  [[nodiscard]] val stepOf(const val& at) const {
    const auto* search = std::get_if<robot::Textbook>(&trace_.now().search);
    return from(search == nullptr ? std::nullopt : search->stepOf(toPlan(at).front()));
  }

  [[nodiscard]] val view() const {
    const auto& [search, step, event] = trace_.now();
    val view = fromEvent(event);
    view.set("step", static_cast<double>(step));
    view.set("isDone", trace_.isDone());
    std::visit([&](const auto& textbook) { describe(textbook, view); }, search);
    return view;
  }

 private:
  Trace trace_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(trace) {
  emscripten::class_<TraceHandle>("Trace")
      .constructor<const val&, bool>()
      .function("seek", &TraceHandle::seek)
      .function("stepOf", &TraceHandle::stepOf)
      .function("view", &TraceHandle::view);
}

}  // namespace tandem::js
