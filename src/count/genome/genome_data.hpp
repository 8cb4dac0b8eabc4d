#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "accrue/count/genome.hpp"
#include "accrue/error.hpp"
#include "count/genome/packed_bases.hpp"
#include "count/genome/sequence_list.hpp"
#include "io/files/output_file.hpp"
#include "io/input.hpp"
#include "runtime/job.hpp"

namespace accrue::count {

/// What a Genome holds. Its queries mean what the Genome's do, but leave it to the caller to ask,
/// once for many, whether a saved index is still the file that was opened.
struct GenomeData {
  /// From FASTA or from a saved index.
  [[nodiscard]] static GenomeData read(io::Input input, Naming naming, runtime::Job& job);
  [[nodiscard]] static const GenomeData& of(const Genome& genome) { return *genome.data_; }

  /// Returns the size of the file.
  std::uint64_t save(io::OutputFile& file, const runtime::Job& job) const;

  [[nodiscard]] std::uint64_t length(std::size_t sequence) const {
    return sequences.place_of(sequence).length;
  }
  void compose(std::span<const Region> regions, std::span<Composition> answers,
               Topology topology) const;
  [[nodiscard]] std::string letters(const Region& region, Strand strand) const;

  /// Throws InputError if there is no such sequence.
  void require_sequence(std::size_t sequence) const;

  void require_unchanged() const { bases.require_unchanged(); }

  /// Calls `query`. If the file has changed, that is the error, whatever else `query` found.
  template <class Query>
  void while_unchanged(const Query& query) const {
    try {
      query();
    } catch (const InputError&) {
      require_unchanged();
      throw;
    }
    require_unchanged();
  }

  std::string source;
  SequenceList sequences;
  PackedBases bases;
};

/// Whether `region` lies on a sequence of that length.
[[nodiscard]] constexpr bool fits(const Region& region, std::uint64_t length, Topology topology) {
  if (region.begin > region.end) return false;
  return region.end <= length ||
         (topology == Topology::kCircular && region.end - region.begin <= length &&
          region.end - length <= length);
}

}  // namespace accrue::count
