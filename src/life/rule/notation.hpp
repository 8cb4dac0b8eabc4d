#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace accrue::life {

/// The neighbour counts from `least` to `most`, both included.
struct Counts {
  std::int64_t least = 0;
  std::int64_t most = 0;
};

/// Ascending, and with a gap after each range.
using CountSet = std::vector<Counts>;

/// What a rule says, whichever notation it came in. The grid is not part of it.
struct Notation {
  /// The rule as Golly spells it.
  std::string text;
  int range = 1;
  int states = 2;
  /// Whether a live cell counts itself, as with M1.
  bool counts_centre = false;
  CountSet survival;
  CountSet birth;
  /// What follows the N, without the state weights.
  std::string neighbourhood = "m";
  /// A hexadecimal digit for each state, or nothing.
  std::string state_weights;
};

/// Reads a rule in lower case, without spaces or grid. Throws InputError.
[[nodiscard]] Notation parse_notation(std::string_view text);

}  // namespace accrue::life
