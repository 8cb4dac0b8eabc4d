#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string>

#include "accrue/count/genome.hpp"
#include "count/genome/packed_bases.hpp"
#include "count/genome/sequences.hpp"
#include "io/files/output_file.hpp"
#include "io/input.hpp"
#include "runtime/job.hpp"

namespace accrue::count {

/// What a Genome holds. Its queries mean what the Genome's do, but leave it to the caller to ask,
/// once for many, whether a saved index is still the file that was opened.
struct GenomeData : Reference {
  /// From FASTA, 2bit or a saved index.
  [[nodiscard]] static GenomeData read(io::Input input, Naming naming, runtime::Job& job);

  [[nodiscard]] static GenomeData open(SavedIndex file, Naming naming, const Execution& execution);

  /// Returns the size of the file.
  std::uint64_t save(io::OutputFile& file, const runtime::Job& job) const;

  void compose(std::span<const Region> regions, std::span<Composition> answers,
               Topology topology) const;
  [[nodiscard]] std::string letters(const Region& region, Strand strand) const;

  void require_unchanged() const { bases.require_unchanged(); }

  PackedBases bases;
};

struct Genome::Data : GenomeData {
  static const Data& of(const Genome& owner) { return *owner.data_; }
  friend const GenomeData& data_of(const Genome& owner) { return of(owner); }
};
const GenomeData& data_of(const Genome& owner);

/// The part of `region` up to the end of a circular sequence of that length, and the part that goes
/// on from its start. Either may be empty.
[[nodiscard]] constexpr std::array<Region, 2> cut_at_origin(const Region& region,
                                                            std::uint64_t length) {
  const auto [sequence, begin, end] = region;
  return {{{sequence, std::min(begin, length), std::min(end, length)},
           {sequence, std::max(begin, length) - length, std::max(end, length) - length}}};
}

/// Whether `region` lies on a sequence of that length.
[[nodiscard]] constexpr bool fits(const Region& region, std::uint64_t length, Topology topology) {
  if (region.begin > region.end) return false;
  return region.end <= length ||
         (topology == Topology::kCircular && region.end - region.begin <= length &&
          region.end - length <= length);
}

}  // namespace accrue::count
