#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "accrue/count/genome.hpp"
#include "accrue/execution.hpp"

namespace accrue::count {

/// The words of `k` letters. One counts if it lies wholly inside a region, in either case, and has
/// no letter but ACGT.
struct Kmers {
  static constexpr unsigned kLongest = 8;

  unsigned k = 1;
  /// A word and its reverse complement are one, named by the first of them.
  bool canonical = false;

  /// In alphabetical order. Throws InputError unless `k` is from 1 to kLongest.
  [[nodiscard]] std::vector<std::string> words() const;
};

/// For each region in turn, the count of each word. Regions are read through until they add up to
/// more than their sequence. That then gets running totals, at a bit for each base, and a region of
/// any length costs what 4,096 bases do, or 64 * 4^k. Throws as `Kmers::words` and
/// `Genome::composition` do, and LimitError.
[[nodiscard]] std::vector<std::uint64_t> count_kmers(const Genome& genome, Kmers kmers,
                                                     std::span<const Region> regions,
                                                     const Execution& execution = {});

}  // namespace accrue::count
