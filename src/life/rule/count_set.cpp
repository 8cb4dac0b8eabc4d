#include "life/rule/count_set.hpp"

#include <algorithm>
#include <utility>

namespace accrue::life {

CountSet merged(CountSet ranges) {
  std::ranges::sort(ranges, {}, &CountRange::least);
  CountSet set;
  for (const CountRange& counts : ranges) {
    if (set.empty() || counts.least > set.back().most + 1) set.push_back(counts);
    set.back().most = std::max(set.back().most, counts.most);
  }
  return set;
}

bool holds(const CountSet& set, std::int64_t count) {
  const auto found = std::ranges::lower_bound(set, count, {}, &CountRange::most);
  return found != set.end() && found->least <= count;
}

CountSet complement(const CountSet& set, CountRange all) {
  CountSet rest;
  for (const CountRange counts : set) {
    const CountRange before{all.least, std::min(counts.least - 1, all.most)};
    if (before.least <= before.most) rest.push_back(before);
    all.least = std::max(all.least, counts.most + 1);
  }
  if (all.least <= all.most) rest.push_back(all);
  return rest;
}

CountSet either(CountSet a, const CountSet& b) {
  a.insert(a.end(), b.begin(), b.end());
  return merged(std::move(a));
}

CountSet without(const CountSet& a, const CountSet& b) {
  if (a.empty()) return {};
  const CountRange all{a.front().least, a.back().most};
  return complement(either(complement(a, all), b), all);
}

CountSet mirrored(const CountSet& set, std::int64_t total) {
  CountSet image;
  for (const CountRange counts : set) image.push_back({total - counts.most, total - counts.least});
  std::ranges::reverse(image);
  return image;
}

CountSet shifted_within(const CountSet& set, std::int64_t shift, CountRange all) {
  CountSet image;
  for (const CountRange counts : set) {
    const CountRange kept{std::max(counts.least + shift, all.least),
                          std::min(counts.most + shift, all.most)};
    if (kept.least <= kept.most) image.push_back(kept);
  }
  return image;
}

}  // namespace accrue::life
