#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <vector>

namespace accrue::naive {

/// Counts by looking at every position of the range.
inline std::uint64_t count(const std::vector<std::uint32_t>& sequence, std::uint32_t symbol,
                           std::int64_t begin, std::int64_t end) {
  return std::count(sequence.begin() + begin, sequence.begin() + end, symbol);
}

inline std::map<std::uint32_t, std::uint64_t> counts(const std::vector<std::uint32_t>& sequence,
                                                     std::uint64_t begin, std::uint64_t end) {
  std::map<std::uint32_t, std::uint64_t> found;
  for (std::uint64_t i = begin; i < end; ++i) ++found[sequence[i]];
  return found;
}

/// For each position, how often its own symbol occurs before it.
inline std::vector<std::uint64_t> earlier_copies(const std::vector<std::uint32_t>& sequence) {
  std::map<std::uint32_t, std::uint64_t> seen;
  std::vector<std::uint64_t> copies;
  copies.reserve(sequence.size());
  for (const std::uint32_t symbol : sequence) copies.push_back(seen[symbol]++);
  return copies;
}

}  // namespace accrue::naive
