#include <doctest/doctest.h>

#include <algorithm>
#include <fstream>
#include <string>

#include "boards.hpp"
#include "engine/engine.hpp"
#include "formats/judge_grid.hpp"

using namespace tandem;
using namespace tandem::test;

namespace {

/// The board on a line of examples.jsonl, where every cell is one digit.
JudgeGrid gridIn(const std::string& line) {
  JudgeGrid written{line.find(R"("kind":"carts")") == std::string::npos ? Kind::Robot
                                                                        : Kind::Carts};
  const std::size_t begin = line.find("[[") + 1;
  for (const char character : line.substr(begin, line.find("]]") - begin)) {
    if (character == '[') ++written.rows;
    if (character >= '0' && character <= '9') written.digits.push_back(character - '0');
  }
  written.columns = static_cast<int>(written.digits.size()) / std::max(1, written.rows);
  return written;
}

int answerIn(const std::string& line) {
  const std::string key = R"("answer":)";
  const int answer = std::stoi(line.substr(line.find(key) + key.size()));
  return answer == 0 ? -1 : answer;
}

}  // namespace

TEST_CASE("the solvers and the textbook searches answer every published example") {
  std::ifstream file(TANDEM_TEST_DATA "/examples.jsonl");
  int boards = 0;
  for (std::string line; std::getline(file, line); ++boards) {
    INFO(line);
    const Puzzle puzzle = std::get<Puzzle>(readJudgeGrid(gridIn(line)));
    const Outcome outcome = solve(puzzle);
    CHECK(answerOf(outcome) == answerIn(line));
    CHECK(textbookTurns(puzzle).value_or(-1) == answerIn(line));
    if (outcome.status == Status::Optimal) CHECK_FALSE(findFoul(puzzle, outcome.plan));
  }
  CHECK(boards == 25);
}
