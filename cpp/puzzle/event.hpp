#pragma once

#include <cstdint>

#include "puzzle/rule.hpp"

namespace tandem {

/// One step of a textbook search. The searches hand these out one at a time instead of running to
/// the end, so that they can be watched, paused and copied.
struct Event {
  enum class Type : std::uint8_t {
    Start,    ///< Nothing has happened yet.
    Enter,    ///< Carts: a legal turn is played. Robot: a pose is taken off the queue.
    Refuse,   ///< A move breaks a rule.
    Queue,    ///< Robot: a move leads to a new pose.
    Seen,     ///< Robot: a move leads to a pose that is known.
    Cut,      ///< Carts: the branch cannot beat the best so far.
    Found,    ///< A way to the finish.
    Retract,  ///< Carts: the last turn is taken back.
    Done,     ///< Nothing is left to try.
  };

  Type type = Type::Start;
  Position from{};
  Position to{};
  Verdict verdict;
};

}  // namespace tandem
