#pragma once

#include <cstdint>
#include <limits>

#include "life/objects/cycle.hpp"

namespace accrue::life {

inline constexpr double kNever = std::numeric_limits<double>::infinity();

/// A box that glides at a steady speed, and holds an object in every generation.
struct Zone {
  /// Its first and last cells now, from `origin`.
  Offset origin;
  double left = 0;
  double right = 0;
  double top = 0;
  double bottom = 0;
  /// Cells a generation. Equal fractions give equal numbers, since division rounds correctly.
  double speed_x = 0;
  double speed_y = 0;
  bool is_still_life = false;

  [[nodiscard]] bool moves() const { return speed_x != 0 || speed_y != 0; }
  [[nodiscard]] bool keeps_pace_with(const Zone& other) const {
    return speed_x == other.speed_x && speed_y == other.speed_y;
  }
  /// Where it is after `steps` generations, and then moved.
  [[nodiscard]] Zone later(std::int64_t steps, Offset by) const;
  /// The cells that it covers now.
  [[nodiscard]] Box box() const;
};

/// The zone of a cycle, at its first phase.
[[nodiscard]] Zone zone_of(const Cycle& cycle);

/// The generations from now until the two are first within `reach`, or kNever. It errs early.
[[nodiscard]] double time_to_meet(const Zone& a, const Zone& b, Offset reach);

}  // namespace accrue::life
