#include "engine/trace.hpp"

#include <doctest/doctest.h>

#include <vector>

#include "boards.hpp"

using namespace tandem;
using namespace tandem::test;

namespace {

constexpr std::int64_t kPlenty = std::int64_t{1} << 40;

const carts::Textbook& cartsIn(const Trace& trace) {
  return std::get<carts::Textbook>(trace.now().search);
}

}  // namespace

TEST_CASE("the cut at the best so far saves states and keeps the answer") {
  const Puzzle puzzle = drawn("R.B ... b.r");
  Trace cutting(puzzle, true);
  Trace plain(puzzle, false);
  REQUIRE((cutting.seek(kPlenty, kPlenty) && plain.seek(kPlenty, kPlenty)));
  CHECK(cartsIn(cutting).best() == 4);
  CHECK(cartsIn(plain).best() == 4);
  CHECK(cartsIn(cutting).states() < cartsIn(plain).states());
}

TEST_CASE("winding back and forth gives the events of one straight run") {
  const Puzzle robot{Kind::Robot, Grid::empty(400, 400), kJudgeStart, {{{399, 399}, {399, 399}}}};
  for (const Puzzle& puzzle : {drawn("R...B ..... ..... ..... b...r"), robot}) {
    Trace straight(puzzle, true);
    std::vector<Event> events;
    for (int stop = 0; stop < 12; ++stop) {
      straight.seek(stop * std::int64_t{15'001}, kPlenty);
      events.push_back(straight.now().event);
    }
    Trace wound(puzzle, true);
    for (const int stop : {11, 0, 7, 3, 10, 9, 1}) {
      while (!wound.seek(stop * std::int64_t{15'001}, 5000)) continue;
      CHECK(wound.now().step == stop * 15'001);
      CHECK(wound.now().event.type == events[stop].type);
      CHECK(wound.now().event.to == events[stop].to);
    }
  }
}
