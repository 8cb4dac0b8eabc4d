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
  /// If set, the source is a text of these. Otherwise its start shows whether it is FASTA, 2bit,
  /// bigWig, bedGraph or wiggle, and any other file is a text of chars.
  std::optional<Symbols> symbols{};
  /// What must tell the sequences of a FASTA file apart. The index keeps whole headers anyway.
  Naming naming = Naming::kFirstWord;
  /// The source is a track whatever its start shows, so a fault there is an error.
  bool as_track = false;
  /// As for `Track::read`. Setting any of it implies `as_track`.
  TrackOptions track{};
};

/// What was indexed.
struct IndexSummary {
  std::optional<Symbols> symbols{};  ///< Absent for a genome or a track.
  std::uint64_t length = 0;          ///< In symbols or bases.
  std::uint64_t sequences = 0;       ///< 0 for text.
  std::uint64_t file_size = 0;
};

/// Does what `read` and then `save` would do, for a Text, a Genome or a Track. A source that is
/// itself a saved index is checked whole and copied. Throws InputError rather than write over any
/// other source.
IndexSummary index_file(const std::filesystem::path& source,
                        const std::filesystem::path& destination,
                        const IndexingOptions& options = {}, const Execution& execution = {});

}  // namespace accrue::count
