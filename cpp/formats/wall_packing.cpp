#include "formats/wall_packing.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace tandem {
namespace {

using Cells = std::vector<std::uint8_t>;

enum Packing : std::uint8_t { Plain, Runs, RunsOfChanges };
constexpr int kPackingWidth = 2;

/// 1 where a cell differs from the one above it, which makes upright walls as cheap as lying ones.
Cells changesOf(const Grid& grid) {
  Cells changes = grid.walls;
  for (int index = grid.columns; index < grid.size(); ++index) {
    changes[index] ^= grid.walls[index - grid.columns];
  }
  return changes;
}

template <typename Visit>
void forEachRun(const Cells& cells, Visit visit) {
  for (auto run = cells.begin(); run != cells.end();) {
    const auto end = std::find(run, cells.end(), static_cast<std::uint8_t>(1 - *run));
    visit(static_cast<unsigned>(end - run));
    run = end;
  }
}

int widthOfRuns(const Cells& cells) {
  int width = 1;
  forEachRun(cells, [&](unsigned length) { width += 2 * (32 - std::countl_zero(length)) - 1; });
  return width;
}

bool readRuns(BitReader& bits, Cells& cells) {
  auto value = static_cast<std::uint8_t>(bits.read(1));
  for (auto run = cells.begin(); run != cells.end(); value ^= 1U) {
    const int length = bits.readGamma();
    if (length == 0 || length > cells.end() - run) return false;
    run = std::fill_n(run, length, value);
  }
  return true;
}

}  // namespace

void packWalls(const Grid& grid, BitWriter& bits) {
  const Cells changes = changesOf(grid);
  const std::array widths{grid.size(), widthOfRuns(grid.walls), widthOfRuns(changes)};
  const auto packing = static_cast<Packing>(std::ranges::min_element(widths) - widths.begin());
  bits.write(packing, kPackingWidth);
  if (packing == Plain) {
    for (const std::uint8_t wall : grid.walls) bits.write(wall, 1);
    return;
  }
  const Cells& cells = packing == Runs ? grid.walls : changes;
  bits.write(cells.front(), 1);
  forEachRun(cells, [&](unsigned length) { bits.writeGamma(length); });
}

bool unpackWalls(BitReader& bits, Grid& grid) {
  switch (bits.read(kPackingWidth)) {
    case Plain:
      for (std::uint8_t& wall : grid.walls) wall = static_cast<std::uint8_t>(bits.read(1));
      return true;
    case Runs: return readRuns(bits, grid.walls);
    case RunsOfChanges:
      if (!readRuns(bits, grid.walls)) return false;
      for (int index = grid.columns; index < grid.size(); ++index) {
        grid.walls[index] ^= grid.walls[index - grid.columns];
      }
      return true;
    default: return false;
  }
}

}  // namespace tandem
