#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "puzzle/puzzle.hpp"

namespace tandem::boards {

/// In the order of RobotMistake in the source file. Where two explain the same, the first is named.
inline constexpr auto kRobotMistakes = std::to_array<std::string_view>({
    "swept-cell-ignored",
    "orientation-ignored",
    "no-turns",
    "one-pivot",
    "goal-only-lying",
    "goal-only-upright",
    "no-slide-up",
    "no-slide-right",
    "no-slide-down",
    "no-slide-left",
    // Each of a lying robot's eight moves, and each of an upright one's.
    "missing-slide",
    "missing-slide",
    "missing-slide",
    "missing-slide",
    "missing-turn",
    "missing-turn",
    "missing-turn",
    "missing-turn",
    "missing-slide",
    "missing-slide",
    "missing-slide",
    "missing-slide",
    "missing-turn",
    "missing-turn",
    "missing-turn",
    "missing-turn",
});

/// The robot puzzle with one rule bent. The moves are judged once, for all the mistakes.
class MistakenRobot {
 public:
  explicit MistakenRobot(const Puzzle& puzzle);

  /// A shortest plan under the mistake, or none.
  [[nodiscard]] Plan plan(int mistake) const;

  /// The first move of a legal plan that the mistake would not make.
  [[nodiscard]] std::optional<int> firstMissed(int mistake, const Plan& plan) const;

 private:
  struct Move {
    int to = -1;  ///< By robot::poseIndex, or -1 if it does not fit there.
    bool sweepsWall = false;
  };

  [[nodiscard]] Position positionOf(int pose) const;

  const Puzzle& puzzle_;
  std::vector<std::array<Move, 8>> moves_;  ///< By pose: four slides, then four turns.
};

}  // namespace tandem::boards
