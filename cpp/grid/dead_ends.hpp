#pragma once

#include "grid/floor.hpp"

namespace tandem {

/// Closes every cell that lies on no simple path from `from` to `to`.
///
///     A . . . B      The room at the bottom has one door. A path that goes in
///     # # . # #      cannot come out without repeating the door, so the door
///     # . . . #      and the room are closed.
///     # . . . #
///
/// A cell is on such a path exactly when it shares a cycle with an imaginary edge between the two
/// ends, so this keeps the biconnected block of that edge. The ends themselves stay open.
void closeDeadEnds(Floor& floor, Node from, Node to);

}  // namespace tandem
