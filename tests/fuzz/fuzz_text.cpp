#include "fuzz_text.hpp"

#include <cstdlib>
#include <string>

#include "formats/bits.hpp"
#include "formats/code.hpp"
#include "formats/link.hpp"
#include "paste/parse.hpp"
#include "puzzle/validity.hpp"

using namespace tandem;

namespace {

void checkPuzzle(const Puzzle& puzzle) {
  const Checked<Puzzle> again = decodeCode(encode(puzzle));
  const auto* same = std::get_if<Puzzle>(&again);
  if (findProblem(puzzle) || same == nullptr || *same != puzzle) std::abort();
}

void checkCode(std::string_view text) {
  const Checked<Puzzle> read = decodeLink(text);
  if (const auto* puzzle = std::get_if<Puzzle>(&read)) checkPuzzle(*puzzle);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(data, data + size);
  checkCode(text);
  // No fuzzer guesses a checksum, so it is given one.
  if (text.find_first_not_of(kCodeAlphabet) == std::string::npos)
    checkCode(text + checksumOf(text));

  const auto parsed = paste::parse(text);
  if (const auto* boards = std::get_if<std::vector<paste::Found>>(&parsed)) {
    if (boards->empty()) std::abort();
    for (const paste::Found& found : *boards) checkPuzzle(found.puzzle);
  }
  return 0;
}
