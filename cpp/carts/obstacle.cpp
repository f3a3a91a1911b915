#include "carts/obstacle.hpp"

#include <algorithm>
#include <cstddef>

namespace tandem::carts {
namespace {

using Routes = std::array<std::vector<Node>, 2>;

Obstacle blockedByParked(const Carts& carts, int blocked) {
  return {"parked-cart-blocks", carts[blocked].floor().cellOf(carts[1 - blocked].goal()), blocked};
}

/// Whether every way home of `cart` crosses the other's goal, and the other is nearer to that.
bool isCutOffByParking(Carts& carts, const Routes& routes, int cart) {
  const Node parking = carts[1 - cart].goal();
  if (parking == carts[cart].start()) return false;
  if (carts[cart].stepsHome(carts[cart].start(), parking) != kUnreachable) return false;
  const auto arrival = std::ranges::find(routes[cart], parking) - routes[cart].begin();
  return std::ssize(routes[1 - cart]) - 1 < arrival;
}

/// Runs both carts along their routes. They must clash, or those routes would be a plan.
Obstacle firstClash(const Carts& carts, const Routes& routes) {
  const auto at = [&](int cart, std::size_t turn) {
    return routes[cart][std::min(turn, routes[cart].size() - 1)];
  };
  const auto clashIn = [&](std::size_t turn) {
    return at(kRed, turn) == at(kBlue, turn) ||
           (at(kRed, turn) == at(kBlue, turn - 1) && at(kBlue, turn) == at(kRed, turn - 1));
  };
  const std::size_t end = std::max(routes[kRed].size(), routes[kBlue].size());
  std::size_t turn = 1;
  while (turn < end && !clashIn(turn)) ++turn;
  for (const int cart : {kRed, kBlue}) {
    if (turn >= routes[1 - cart].size()) return blockedByParked(carts, cart);
  }
  return {"carts-cannot-pass", carts[kRed].floor().cellOf(at(kRed, turn))};
}

}  // namespace

Obstacle findObstacle(Carts& carts) {
  Routes routes;
  for (const int colour : {kRed, kBlue}) {
    Cart& cart = carts[colour];
    if (cart.stepsHome(cart.start()) == kUnreachable) {
      return {"goal-walled-off", cart.floor().cellOf(cart.goal()), colour};
    }
    routes[colour] = cart.lastRoute();
  }
  for (const int cart : {kRed, kBlue}) {
    if (isCutOffByParking(carts, routes, cart)) return blockedByParked(carts, cart);
  }
  return firstClash(carts, routes);
}

}  // namespace tandem::carts
