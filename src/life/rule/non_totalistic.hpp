// A non-totalistic rule looks at which neighbours are alive, and not only at how many. Weighing
// them 1, 2, 4, ... gives each arrangement a sum of its own, so birth and survival are sets of
// sums.
#pragma once

#include <string>
#include <string_view>

#include "life/rule/notation.hpp"

namespace accrue::life {

inline constexpr std::string_view kHenselLetters = "aceijknqrtwyz";

/// The sums that digits and Hensel's letters name, as in "2-a3k4". Throws InputError.
[[nodiscard]] CountSet parse_hensel(std::string_view text);
/// The shortest such text, for a set that is its own `isotropic_closure`.
[[nodiscard]] std::string spell_hensel(const CountSet& sums);

/// The sums of eight neighbours, with those of all their turns and reflections.
[[nodiscard]] CountSet isotropic_closure(const CountSet& sums);
/// Whether the rule is non-totalistic, and Hensel's letters can spell it.
[[nodiscard]] bool has_letters(const Notation& rule);

/// Reads what follows "MAP", in the case in which it was typed. Throws InputError.
[[nodiscard]] Notation parse_map(std::string_view text);
[[nodiscard]] std::string spell_map(const Notation& rule);

/// The sums of that many neighbours in which the number of live ones is among `counts`.
[[nodiscard]] CountSet sums_with_counts(const CountSet& counts, int neighbours);
/// Turns the sums of a non-totalistic rule into counts, if it cares for nothing else.
void reduce_to_counts(Notation& rule);

}  // namespace accrue::life
