#pragma once

#include "carts/cart.hpp"

namespace tandem::carts {

/// Says what stands in the way on a board that is already proved unsolvable. It picks the place
/// that a person would point to; the proof is the search's. The carts must stand at their starts.
Obstacle findObstacle(Carts& carts);

}  // namespace tandem::carts
