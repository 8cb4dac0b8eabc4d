#pragma once

#include <cstdint>
#include <optional>

#include "tile/states/state_sets.hpp"

namespace accrue::tile {

/// What one digit of a state means. The first three kinds are tracks: queues of things still to be
/// visited, the next in the lowest bits. The other two are visited once, at the end.
struct Level {
  enum class Kind : std::uint8_t {
    kCells,    ///< A bit for each cell, which must be covered exactly once.
    kPoints,   ///< Three bits for each point, which up to three tiles may touch.
    kLines,    ///< A bit for each line, which must be cut at least once.
    kCounter,  ///< The copies of a piece, which must come to between `least` and `most`.
    kOnce,     ///< A bit for each piece that is used once; `least` has them all.
  };

  Kind kind = Kind::kCells;
  Digit least = 0;
  Digit most = UINT64_MAX;

  [[nodiscard]] bool is_track() const { return kind < Kind::kCounter; }
  [[nodiscard]] int bits_each() const { return kind == Kind::kPoints ? 3 : 1; }
  /// Whether one move can take two digits to the same.
  [[nodiscard]] bool merges(bool is_visited) const {
    return kind == Kind::kLines || (is_visited && kind != Kind::kCells);
  }

  /// What `digit` becomes when a move adds `amount` to it, if it may.
  [[nodiscard]] std::optional<Digit> apply(bool is_visited, Digit digit, Digit amount) const {
    constexpr Digit kFourthTouches = 0x4924924924924924;
    if (kind == Kind::kCells || kind == Kind::kOnce) [[likely]] {
      if ((digit & amount) != 0) return std::nullopt;
    } else if (kind != Kind::kLines) {
      const Digit sum = digit + amount;
      if (kind == Kind::kPoints ? (sum & kFourthTouches) != 0 : sum > most) return std::nullopt;
      if (!is_visited) return sum;
      if (kind == Kind::kPoints) return sum >> 3;
      return sum >= least ? std::optional(Digit{0}) : std::nullopt;
    }
    const Digit both = digit | amount;
    if (!is_visited) return both;
    if (kind == Kind::kOnce) return both == least ? std::optional(Digit{0}) : std::nullopt;
    return (both & 1) != 0 ? std::optional(both >> 1) : std::nullopt;
  }
};

}  // namespace accrue::tile
