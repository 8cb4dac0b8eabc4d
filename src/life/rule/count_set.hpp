#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "accrue/life/rule.hpp"

namespace accrue::life {

/// Ascending, and with a gap after each range.
using CountSet = std::vector<CountRange>;

/// The set of all that is in `ranges`, which may come in any order and overlap.
[[nodiscard]] inline CountSet merged(CountSet ranges) {
  std::ranges::sort(ranges, {}, &CountRange::least);
  CountSet set;
  for (const CountRange& counts : ranges) {
    if (set.empty() || counts.least > set.back().most + 1) set.push_back(counts);
    set.back().most = std::max(set.back().most, counts.most);
  }
  return set;
}

[[nodiscard]] inline bool holds(const CountSet& set, std::int64_t count) {
  const auto found = std::ranges::lower_bound(set, count, {}, &CountRange::most);
  return found != set.end() && found->least <= count;
}

/// The counts of `all` that are not in `set`.
[[nodiscard]] inline CountSet complement(const CountSet& set, CountRange all) {
  CountSet rest;
  for (const CountRange counts : set) {
    const CountRange before{all.least, std::min(counts.least - 1, all.most)};
    if (before.least <= before.most) rest.push_back(before);
    all.least = std::max(all.least, counts.most + 1);
  }
  if (all.least <= all.most) rest.push_back(all);
  return rest;
}

/// The counts that are in either, and those of `a` that are not in `b`.
[[nodiscard]] inline CountSet either(CountSet a, const CountSet& b) {
  a.insert(a.end(), b.begin(), b.end());
  return merged(std::move(a));
}

[[nodiscard]] inline CountSet without(const CountSet& a, const CountSet& b) {
  if (a.empty()) return {};
  const CountRange all{a.front().least, a.back().most};
  return complement(either(complement(a, all), b), all);
}

/// `total` less each count.
[[nodiscard]] inline CountSet mirrored(const CountSet& set, std::int64_t total) {
  CountSet image;
  for (const CountRange counts : set) image.push_back({total - counts.most, total - counts.least});
  std::ranges::reverse(image);
  return image;
}

/// Each count plus `shift`, if that is in `all`.
[[nodiscard]] inline CountSet shifted_within(const CountSet& set, std::int64_t shift,
                                             CountRange all) {
  CountSet image;
  for (const CountRange counts : set) {
    const CountRange kept{std::max(counts.least + shift, all.least),
                          std::min(counts.most + shift, all.most)};
    if (kept.least <= kept.most) image.push_back(kept);
  }
  return image;
}

}  // namespace accrue::life
