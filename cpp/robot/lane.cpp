#include "robot/lane.hpp"

namespace tandem::robot {

std::optional<Lane> laneAround(const Floor& floor, Node topLeft, bool isUpright, Node goal) {
  const int along = isUpright ? floor.stride() : 1;
  const int across = isUpright ? 1 : floor.stride();
  const bool isEndFirst = floor.isOpen(topLeft - along);
  const int step = isEndFirst ? along : across;
  const int side = isEndFirst ? across : along;
  const Node first = floor.isOpen(topLeft - side) ? topLeft - side : topLeft;
  const int last = floor.isOpen(first + side) ? side : 0;

  const auto length = [&](Node from, int direction) {
    int cells = 0;
    for (Node at = from; floor.isOpen(at) && floor.isOpen(at + last); at += direction, ++cells) {
      if (floor.isOpen(at - side) || floor.isOpen(at + last + side) || at == goal ||
          at + last == goal)
        break;
    }
    return cells;
  };
  const int ahead = length(first, step) - (isEndFirst ? 2 : 1);
  if (ahead < 2) return std::nullopt;
  const int back = length(first - step, -step);
  if (back < 2) return std::nullopt;
  return Lane{isEndFirst, back - 1, ahead - 1};
}

}  // namespace tandem::robot
