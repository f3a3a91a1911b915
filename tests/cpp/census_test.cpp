#include "../census/census.hpp"

#include <doctest/doctest.h>

#include "boards.hpp"

using namespace tandem;
using namespace tandem::test;

TEST_CASE("every board up to 3×3 is counted as in the census") {
  for (const Cell size : {Cell{1, 4}, {4, 1}, {2, 2}, {2, 3}, {3, 2}, {3, 3}}) {
    const Counts expected = expectedAnswers(size.row, size.column);
    REQUIRE_FALSE(expected.empty());
    CHECK(countAnswers(size.row, size.column) == expected);
  }
}
