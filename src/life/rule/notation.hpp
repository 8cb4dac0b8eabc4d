#pragma once

#include <string>
#include <string_view>

#include "life/rule/count_set.hpp"

namespace accrue::life {

/// What a rule says, whichever notation it came in. The grid is not part of it.
struct Notation {
  /// The rule as Golly spells it.
  std::string text;
  int range = 1;
  int states = 2;
  /// Whether M1 was given, with which a live cell counts itself.
  bool counts_centre = false;
  /// Whether `text` is in the notation that has an M.
  bool is_ltl = false;
  /// If not, the next two hold the sums of a `Neighbourhood::numbered`, in place of counts.
  bool is_totalistic = true;
  CountSet survival{};
  CountSet birth{};
  /// What follows the N, without the state weights.
  std::string neighbourhood = "m";
  /// A hexadecimal digit for each state, or nothing.
  std::string state_weights;

  /// What a live cell adds to its own count. A table of weights has its own centre, and ignores M.
  [[nodiscard]] int added_centre() const {
    return counts_centre && !neighbourhood.starts_with('w');
  }
};

/// Reads a rule in lower case, without spaces or grid. Throws InputError.
[[nodiscard]] Notation parse_notation(std::string_view text);

/// Such as "R2,C2,S6-9,12,B7-8,NN".
[[nodiscard]] std::string spell_hrot(const Notation& rule);

/// Such as "B3/S2-i34q" or "345/2/4H", for a range of 1.
[[nodiscard]] std::string spell_life_like(const Notation& rule);

/// Such as "236", for counts below 10.
[[nodiscard]] std::string spell_digits(const CountSet& set);

/// The number of states that some digits give. Throws InputError.
[[nodiscard]] int parse_states(std::string_view digits);

}  // namespace accrue::life
