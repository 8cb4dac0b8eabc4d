#pragma once

#include <iosfwd>
#include <optional>

#include "accrue/count/tables.hpp"
#include "accrue/count/track.hpp"

namespace accrue::count {

/// The bases of a read that it covers.
enum class ReadPart {
  kSpan,
  kBlocks,      ///< Those of BED12, or else the span.
  kFivePrime,   ///< Its first base, which on the strand "-" is the one at its end.
  kThreePrime,  ///< Its last base.
};

struct CoverageOptions {
  ReadPart part = ReadPart::kSpan;
  /// If set, only the reads on this strand count. An unstranded read is on neither.
  std::optional<Strand> strand{};
  /// Every depth is multiplied by this.
  double scale = 1;
  /// A base that no read covers gets the value 0. Otherwise it has no value.
  bool with_zeros = false;
};

/// The number of reads that cover each base. They are the `file` or the `contents` of `reads`, in
/// any order. Its `one_based`, `skip_bad` and `feature` apply, while `options` take the place of
/// its `split` and `stranded`. O(n log n) for n reads, of which all but a million wait in a
/// temporary file in TMPDIR. So do the rows of a track that has more than 2^18.
///
/// Throws IoError, LimitError, and InputError for BAM, for any other field of `reads`, for a scale
/// that is not finite, and for a read that is malformed, is not inside a sequence of `sizes`, or
/// lacks a strand that is needed.
[[nodiscard]] Track coverage(const Intervals& reads, const Sizes& sizes,
                             const CoverageOptions& options = {}, const Execution& execution = {});

/// Writes the same as bedGraph, as `bedtools genomecov` does: with six digits if there is a scale,
/// and with the sequences in the order of their first reads. It holds no track, and writes nothing
/// until all the reads have been checked.
void write_coverage(const Intervals& reads, const Sizes& sizes, std::ostream& out,
                    const CoverageOptions& options = {}, const Execution& execution = {});

}  // namespace accrue::count
