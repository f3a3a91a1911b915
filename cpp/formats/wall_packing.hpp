#pragma once

#include "formats/bits.hpp"
#include "grid/grid.hpp"

// The walls' part of a link code. docs/links.md has the format.
namespace tandem {

/// Appends the walls in whichever packing is shortest. One bit a cell is always among them.
void packWalls(const Grid& grid, BitWriter& bits);

/// Fills an empty grid of the right size. False if the bits do not describe such a grid.
bool unpackWalls(BitReader& bits, Grid& grid);

}  // namespace tandem
