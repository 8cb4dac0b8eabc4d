#pragma once

#include <cstdint>

namespace accrue::runtime {

/// Random numbers that are the same for a seed on every platform, which the standard
/// distributions do not promise. The generator is SplitMix64 (Steele, Lea and Flood, 2014).
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

  /// 64 uniform bits.
  constexpr std::uint64_t bits() {
    std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
    return mixed ^ (mixed >> 31);
  }

  /// Exactly uniform in [0, `bound`), for a positive bound.
  constexpr std::uint64_t below(std::uint64_t bound) {
    const std::uint64_t uneven = -bound % bound;
    std::uint64_t draw = bits();
    while (draw < uneven) draw = bits();
    return draw % bound;
  }

  /// Exactly uniform from `least` to `most`, both included.
  template <class Integer>
  constexpr Integer between(Integer least, Integer most) {
    return least + static_cast<Integer>(below(static_cast<std::uint64_t>(most - least) + 1));
  }

 private:
  std::uint64_t state_;
};

}  // namespace accrue::runtime
