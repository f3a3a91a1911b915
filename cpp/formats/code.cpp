#include "formats/code.hpp"

#include <bit>
#include <cstdint>
#include <optional>

#include "formats/bits.hpp"
#include "formats/wall_packing.hpp"
#include "puzzle/validity.hpp"

namespace tandem {
namespace {

constexpr char kVersion = '1';
constexpr int kKindWidth = 3;
constexpr int kSideWidth = 10;
constexpr std::size_t kChecksumLength = 6;

int cellWidth(const Grid& grid) {
  return 32 - std::countl_zero(static_cast<unsigned>(grid.size() - 1));
}

void writePieces(const Puzzle& puzzle, BitWriter& bits) {
  const auto write = [&](Cell cell) {
    bits.write(puzzle.grid.indexOf(cell), cellWidth(puzzle.grid));
  };
  if (puzzle.kind == Kind::Carts) {
    for (const Cell cell : cartPieceCells(puzzle)) write(cell);
    return;
  }
  bits.write(namesStart(puzzle) ? 1 : 0, 1);
  if (namesStart(puzzle)) {
    for (const Cell cell : puzzle.start) write(cell);
  }
  bits.write(namesGoal(puzzle) ? 1 : 0, 1);
  if (namesGoal(puzzle)) write(puzzle.goals[0]);
}

void readPieces(BitReader& bits, Puzzle& puzzle) {
  const auto read = [&] { return puzzle.grid.cellAt(bits.read(cellWidth(puzzle.grid))); };
  if (puzzle.kind == Kind::Carts) {
    puzzle.start = {read(), read()};
    puzzle.goals = {read(), read()};
    return;
  }
  const bool hasStart = bits.read(1) == 1;
  puzzle.start = hasStart ? Position{read(), read()} : kJudgeStart;
  puzzle.statesStart = hasStart && puzzle.start == kJudgeStart;
  const bool hasGoal = bits.read(1) == 1;
  puzzle.goals.fill(hasGoal ? read() : judgeGoal(puzzle.grid));
  puzzle.statesGoal = hasGoal && puzzle.goals[0] == judgeGoal(puzzle.grid);
}

/// Reads what follows the version. The puzzle is not yet checked.
Checked<Puzzle> readPayload(BitReader& bits) {
  const int kind = bits.read(kKindWidth);
  if (kind > static_cast<int>(Kind::Robot)) return Problem{"newer-version"};
  const int rows = bits.read(kSideWidth) + 1;
  const int columns = bits.read(kSideWidth) + 1;
  Puzzle puzzle{static_cast<Kind>(kind), Grid::empty(rows, columns)};
  readPieces(bits, puzzle);
  if (!unpackWalls(bits, puzzle.grid)) return Problem{"damaged-code"};
  return puzzle;
}

bool isIntact(std::string_view code) {
  return code.size() > kChecksumLength &&
         code.ends_with(checksumOf(code.substr(0, code.size() - kChecksumLength)));
}

/// Names the cause of a failed checksum. A payload tells its own length, so a cut shows.
Problem diagnose(std::string_view code) {
  if (code.front() != kVersion) {
    const bool looksLikeCode = code.size() > 2 * kChecksumLength;
    return {looksLikeCode ? "damaged-code" : "no-code"};
  }
  BitReader bits(code.substr(1));
  const bool isRead = std::holds_alternative<Puzzle>(readPayload(bits));
  const std::size_t needed = 1 + bits.charactersUsed() + (isRead ? kChecksumLength : 0);
  return {needed > code.size() ? "cut-code" : "damaged-code"};
}

}  // namespace

std::string checksumOf(std::string_view body) {
  std::uint32_t crc = ~0U;
  for (const char character : body) {
    crc ^= static_cast<std::uint8_t>(character);
    for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1) ^ ((crc & 1) * 0xEDB88320U);
  }
  crc = ~crc;

  // Base 62, because chat apps and Markdown drop a - or _ from the end of a link.
  std::string text(kChecksumLength, ' ');
  for (std::size_t place = kChecksumLength; place-- > 0; crc /= 62) {
    text[place] = kCodeAlphabet[crc % 62];
  }
  return text;
}

std::string encode(const Puzzle& puzzle) {
  BitWriter bits;
  bits.write(static_cast<unsigned>(puzzle.kind), kKindWidth);
  bits.write(puzzle.grid.rows - 1, kSideWidth);
  bits.write(puzzle.grid.columns - 1, kSideWidth);
  writePieces(puzzle, bits);
  packWalls(puzzle.grid, bits);
  const std::string body = kVersion + bits.text();
  return body + checksumOf(body);
}

Checked<Puzzle> decodeCode(std::string_view code) {
  if (code.empty()) return Problem{"no-code"};
  if (!isIntact(code)) return diagnose(code);
  if (code.front() != kVersion) return Problem{"newer-version"};

  const std::string_view payload = code.substr(1, code.size() - 1 - kChecksumLength);
  BitReader bits(payload);
  Checked<Puzzle> read = readPayload(bits);
  if (const auto* puzzle = std::get_if<Puzzle>(&read)) {
    if (bits.charactersUsed() != payload.size()) return Problem{"damaged-code"};
    if (auto problem = findProblem(*puzzle)) return *problem;
  }
  return read;
}

}  // namespace tandem
