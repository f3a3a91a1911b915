#pragma once

#include <string_view>

#include "paste/table.hpp"

namespace tandem::paste {

/// Finds the grids that are written a row to a line, with no brackets: as typed, printed or copied
/// from a spreadsheet. A size line above the rows is checked against them, and left out.
void findPlainRows(std::string_view text, Collector& collector);

}  // namespace tandem::paste
