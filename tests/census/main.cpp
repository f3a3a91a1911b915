#include <cstdio>

#include "census.hpp"

int main() {
  using namespace tandem::test;
  long long boards = 0;
  bool allMatch = true;
  for (int rows = 1; rows <= 4; ++rows) {
    for (int columns = 1; columns <= 4; ++columns) {
      if (rows * columns < 4) continue;
      std::printf("%d×%d: ", rows, columns);
      std::fflush(stdout);
      const Counts counts = countAnswers(rows, columns);
      for (const auto& [answer, count] : counts) {
        std::printf("%d:%lld ", answer, static_cast<long long>(count));
        boards += count;
      }
      const bool matches = counts == expectedAnswers(rows, columns);
      std::puts(matches ? "✓" : "✗ differs from the census");
      allMatch = allMatch && matches;
    }
  }
  std::printf("%lld boards. %s\n", boards,
              allMatch ? "Every count matches." : "Some counts differ.");
  return allMatch ? 0 : 1;
}
