#pragma once

#include <cstdint>
#include <vector>

#include "accrue/life/rule.hpp"

namespace accrue::life {

/// Ascending, and with a gap after each range.
using CountSet = std::vector<CountRange>;

/// The set of all that is in `ranges`, which may come in any order and overlap.
[[nodiscard]] CountSet merged(CountSet ranges);
[[nodiscard]] bool holds(const CountSet& set, std::int64_t count);
/// The counts of `all` that are not in `set`.
[[nodiscard]] CountSet complement(const CountSet& set, CountRange all);
/// The counts that are in either, and those of `a` that are not in `b`.
[[nodiscard]] CountSet either(CountSet a, const CountSet& b);
[[nodiscard]] CountSet without(const CountSet& a, const CountSet& b);
/// `total` less each count.
[[nodiscard]] CountSet mirrored(const CountSet& set, std::int64_t total);
/// Each count plus `shift`, if that is in `all`.
[[nodiscard]] CountSet shifted_within(const CountSet& set, std::int64_t shift, CountRange all);

}  // namespace accrue::life
