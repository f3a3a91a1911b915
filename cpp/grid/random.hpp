#pragma once

#include <cstdint>

namespace tandem {

/// SplitMix64. The standard distributions differ between libraries; this is the same everywhere.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    state_ += 0x9E3779B97F4A7C15;
    std::uint64_t mixed = (state_ ^ (state_ >> 30)) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
    return mixed ^ (mixed >> 31);
  }

  /// From 0 to `count` - 1.
  int below(int count) { return static_cast<int>((next() >> 32) * count >> 32); }

  /// Both ends included.
  int between(int least, int most) { return least + below(most - least + 1); }

 private:
  std::uint64_t state_;
};

}  // namespace tandem
