// Tables of what the intervals of a genome hold.
//
// An interval file is BED, GFF, GTF or VCF, and may be compressed. Except for `write_nuc`, it may
// also be an interval_list, or a table as R, pandas or a spreadsheet saves one. A malformed line
// throws InputError, after the rows before it.
//
// Rows keep the file's order, and memory does not grow with their number. They are written on the
// calling thread, and flushed whenever the file, being a pipe, has no more intervals yet.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "accrue/count/genome.hpp"
#include "accrue/count/kmers.hpp"
#include "accrue/count/track.hpp"
#include "accrue/execution.hpp"

namespace accrue::count {

/// Is told "FILE:LINE: why" for each interval that has no answer, on the calling thread. Where
/// it is not set, `Execution::on_warning` is told.
using WarningHandler = std::function<void(std::string_view warning)>;

struct NucOptions {
  bool stranded = false;        ///< -s: reverse-complement the intervals on the strand "-".
  bool print_sequence = false;  ///< -seq
  std::string pattern{};        ///< -pattern: count its matches, overlapping ones too.
  bool ignore_case = false;     ///< -C
  WarningHandler on_warning{};
};

/// Writes what `bedtools nuc` does. An interval that is empty or not inside a sequence gets a
/// warning and no row. A row takes O(1) time unless a sequence or pattern is asked for.
void write_nuc(const Genome& genome, const std::filesystem::path& intervals, std::ostream& out,
               const NucOptions& options = {}, const Execution& execution = {});

/// Windows begin at every multiple of the step, and are cut short at the end of their sequence.
struct Windows {
  std::uint64_t size = 0;
  std::uint64_t step = 0;  ///< 0 means `size`.
};

/// The windows of every sequence, in order. Throws InputError if their size is 0, and LimitError if
/// they are too many to hold.
[[nodiscard]] std::vector<Region> window_regions(const Genome& genome, Windows windows,
                                                 const Execution& execution = {});

struct IntervalOptions {
  /// The starts of BED or of a table count from 1, and the ends are included. Other formats have
  /// their own rule. Without this, a table that shows that it counts from 1 is an InputError.
  bool one_based = false;
  /// An interval that is not inside a sequence is an InputError unless this is set. It then gets a
  /// warning and is left out.
  bool skip_bad = false;
  /// A record of BED12 gives a region for each of its blocks. Otherwise it gives its whole span.
  bool split = true;
};

/// The intervals of a file, in order, as `write_bases` reads them. Only where GFF3 marks a sequence
/// as circular can one pass the end, so `Topology::kCircular` is right for them all. Throws
/// LimitError if they are too many to hold.
[[nodiscard]] std::vector<Region> read_regions(const Genome& genome,
                                               const std::filesystem::path& intervals,
                                               const IntervalOptions& options = {},
                                               const Execution& execution = {});

struct BasesOptions {
  /// An interval that is not inside a sequence is an InputError unless this is set. It then gets
  /// a warning and a row of NA.
  bool skip_bad = false;
  /// If not empty, the one column to write, as bedGraph. Rows where it is NA are left out.
  std::string bedgraph{};
  /// If not empty, the file to which an SVG plot along each sequence goes. It may be no input.
  std::filesystem::path plot{};
  /// The column plotted. Empty means the bedGraph column, or else "gc".
  std::string plot_column{};
  WarningHandler on_warning{};
  /// As in IntervalOptions.
  bool one_based = false;
  /// The bedGraph column is written as bigWig, as by `write_bigwig`. Its rows must not overlap.
  bool as_bigwig = false;
};

/// The names of `kCompositionColumns`. Naming any other in BasesOptions is an InputError.
[[nodiscard]] std::vector<std::string> bases_columns();

/// Writes a heading and a tab-separated row for each interval or window, each in O(1) time.
void write_bases(const Genome& genome, const std::filesystem::path& intervals, std::ostream& out,
                 const BasesOptions& options = {}, const Execution& execution = {});
void write_bases(const Genome& genome, Windows windows, std::ostream& out,
                 const BasesOptions& options = {}, const Execution& execution = {});

/// The intervals that get a row: those of a file, or windows, or regions, or else each sequence.
/// More than one of these is an InputError.
struct Intervals {
  std::filesystem::path file{};
  Windows windows{};
  /// As a browser or samtools spells one, from 1 and with both ends: "chr1:1,001-2,000", or "chr1".
  std::vector<std::string> regions{};
  /// As in IntervalOptions and BasesOptions.
  bool one_based = false;
  bool skip_bad = false;
  /// The file's other columns follow the end. A record with more than the first is an InputError.
  bool keep = false;
  /// Only the blocks of BED12 count, and nothing lies across two. Otherwise its whole span does.
  bool split = true;
  /// An interval on the strand "-" or "-1" is read as its reverse complement. One that has no
  /// strand, or a word that is none, is an InputError.
  bool stranded = false;
};

/// As the two above, for any intervals.
void write_bases(std::ostream& out, const Genome& genome, const Intervals& intervals,
                 const BasesOptions& options = {}, const Execution& execution = {});

/// Writes what HMMcopy's gcCounter does: as wiggle, the share of C and G in each window, or -1 if
/// it has a letter that is no base. Throws InputError if `window` is 0.
void write_gc_counter(std::ostream& out, const Genome& genome, std::uint64_t window,
                      const Execution& execution = {});

struct KmerOptions {
  Kmers kmers{};
  /// One row, named "total", has the sum of all.
  bool total = false;
};

/// Writes a heading, and for each interval the count of each word. It costs what `count_kmers`
/// does.
void write_kmers(std::ostream& out, const Genome& genome, const Intervals& intervals,
                 const KmerOptions& options, const Execution& execution = {});

struct SignalOptions {
  /// Write what bigWigAverageOverBed does, in the file's order.
  bool as_ucsc = false;
  /// If not empty, the one column to write, as bedGraph. Rows where it is NA are left out.
  std::string bedgraph{};
  /// That column is written as bigWig, as by `write_bigwig`. Its rows must not overlap.
  bool as_bigwig = false;
};

/// Those of one track that follow chrom, start and end.
[[nodiscard]] std::vector<std::string> signal_columns();

/// Writes a heading and a row for each interval; for several tracks, the mean of each. It costs
/// what `Track::signal` does, in batches of up to 262,144. Where a length is not known, a row
/// that runs to the end of its sequence has NA for its end, length and mean0. Throws InputError if
/// windows, bigWig or either other form need that length; if two tracks disagree on a length or on
/// the spelling of names; or if either form comes with several tracks, kept columns or the other.
void write_signal(std::ostream& out, std::span<const Track> tracks, const Intervals& intervals,
                  const SignalOptions& options = {}, const Execution& execution = {});

}  // namespace accrue::count
