#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "accrue/count/genome.hpp"
#include "accrue/count/text.hpp"
#include "accrue/count/track.hpp"
#include "accrue/execution.hpp"

namespace accrue::count {

struct IndexingOptions {
  /// If absent, a file that starts with '>' is FASTA, 2bit and bigWig are what they are, and any
  /// other is chars. One that is also bedGraph or wiggle gets an index that serves as both.
  std::optional<Symbols> symbols{};
  /// What must tell the sequences of a FASTA file apart. The index keeps whole headers anyway.
  Naming naming = Naming::kFirstWord;
  /// The source is a track and is indexed as nothing else, so it need not fit in memory.
  bool as_track = false;
  /// As for `Track::read`. Setting any of it implies `as_track`.
  TrackOptions track{};
};

/// What was indexed.
struct IndexSummary {
  std::optional<Symbols> symbols{};  ///< Absent for a genome or a track alone.
  std::uint64_t length = 0;          ///< In symbols or bases.
  std::uint64_t sequences = 0;       ///< 0 for text.
  std::uint64_t file_size = 0;
};

/// Does what Text::read or Genome::read, and then save, would do. A source that is itself a saved
/// index is checked whole and copied. Throws InputError rather than write over any other source.
IndexSummary index_file(const std::filesystem::path& source,
                        const std::filesystem::path& destination,
                        const IndexingOptions& options = {}, const Execution& execution = {});

}  // namespace accrue::count
