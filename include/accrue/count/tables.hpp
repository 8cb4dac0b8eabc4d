// The tables of `accrue count`: a row for each interval of a genome or a track.
//
// Every function takes its source, the intervals, the stream, and then its options. Rows keep the
// order of the intervals, and memory does not grow with their number. They are written on the
// calling thread, and flushed whenever a pipe has no more intervals yet. A malformed line throws
// InputError, after the rows before it. Warnings go to `Execution::on_warning`.
//
// A `tabulate_` function gives the same rows as data, and throws LimitError if they are too many to
// hold. It throws InputError for `Intervals::keep`, and as `read_regions` does.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "accrue/count/genome.hpp"
#include "accrue/count/track.hpp"
#include "accrue/execution.hpp"

namespace accrue::count {

struct Intervals;

/// Windows begin at every multiple of the step, and are cut short at the end of their sequence.
struct Windows {
  std::uint64_t size = 0;  ///< 0 is an InputError.
  std::uint64_t step = 0;  ///< 0 means `size`.

  operator Intervals() const;  // NOLINT(google-explicit-constructor): windows are intervals.
};

/// The intervals of a file, or windows, or regions, or else each whole sequence. Setting more than
/// one of `file`, `contents`, `windows` and `regions` is an InputError. A file's name for a
/// sequence is looked up as by `Genome::match`, with one warning if any is spelled otherwise.
struct Intervals {
  /// BED, GFF, GTF, VCF, an interval_list, or a table as R, pandas or a spreadsheet saves one. It
  /// may be compressed.
  std::filesystem::path file{};
  std::optional<Windows> windows{};
  /// As a browser or samtools spells one, from 1 and with both ends: "chr1:1,001-2,000", or "chr1".
  std::vector<std::string> regions{};
  /// The starts of BED or of a table count from 1, and the ends are included. Other formats have
  /// their own rule. Without this, a table that shows that it counts from 1 is an InputError.
  bool one_based = false;
  /// An interval that is not inside a sequence is an InputError unless this is set. It then gets a
  /// warning and a row of NA.
  bool skip_bad = false;
  /// The file's other columns follow the end. A record with more than the first is an InputError.
  bool keep = false;
  /// Only the blocks of BED12 count, and nothing lies across two. Otherwise its whole span does.
  bool split = true;
  /// An interval on the strand "-" or "-1" is read as its reverse complement. One that has no
  /// strand, or a word that is none, is an InputError.
  bool stranded = false;
  /// If not empty, only the records of GTF or GFF that have this type count, such as "exon". It is
  /// an InputError if there is none.
  std::string feature{};
  /// If not empty, an attribute of GTF or GFF, or a column of a table; BED's fourth is "name". The
  /// records that agree in it make one row, of the union of their bases, in order of first
  /// appearance. The row has their span and then that value. A record without one, or a group on
  /// two sequences, is an InputError. All the records are held, at about 24 bytes each.
  std::string group_by{};
  /// What such a file would hold. Messages call it "regions".
  std::optional<std::string> contents{};
};

inline Windows::operator Intervals() const { return {.windows = *this}; }

/// The intervals in order, with a region for each block of BED12, and none for one that `skip_bad`
/// passes over. Only where GFF3 marks a sequence as circular can one pass the end, so
/// `Topology::kCircular` is right for them all. Throws LimitError if they are too many to hold, and
/// InputError if one runs to the end of a sequence whose length is not known.
[[nodiscard]] std::vector<Region> read_regions(const Genome& genome, const Intervals& intervals,
                                               const Execution& execution = {});
[[nodiscard]] std::vector<Region> read_regions(const Track& track, const Intervals& intervals,
                                               const Execution& execution = {});

/// A region, and what its record says of it.
struct NamedRegion {
  Region region;
  /// The name of its group; or of BED or a table, the ID of VCF, or the first that GTF or GFF has
  /// of Name, ID, transcript_id, gene_id and Parent. Empty if there is none.
  std::string name;
  std::optional<Strand> strand;
};

/// As `read_regions`, with their names and strands.
[[nodiscard]] std::vector<NamedRegion> read_named_regions(const Genome& genome,
                                                          const Intervals& intervals,
                                                          const Execution& execution = {});
[[nodiscard]] std::vector<NamedRegion> read_named_regions(const Track& track,
                                                          const Intervals& intervals,
                                                          const Execution& execution = {});

/// The interval of one row, in BED's coordinates.
struct RowInterval {
  std::string chrom;
  std::uint64_t start = 0;
  std::uint64_t end = 0;
  /// False if `skip_bad` has passed over it. Its values are then zeros.
  bool is_valid = true;
  /// Its value of `Intervals::group_by`.
  std::string group{};
};

/// A table as data: the values of each interval in turn.
template <class Value>
struct Tabulated {
  std::vector<RowInterval> intervals;
  std::vector<Value> values;
};

[[nodiscard]] Tabulated<Composition> tabulate_bases(const Genome& genome,
                                                    const Intervals& intervals,
                                                    const Execution& execution = {});
/// Each interval has a value for each track. `wanted` is as for `Track::signal`.
[[nodiscard]] Tabulated<Signal> tabulate_signal(std::span<const Track> tracks,
                                                const Intervals& intervals,
                                                std::span<const Statistic> wanted = {},
                                                const Execution& execution = {});
/// Each interval has a value for each of `kmers.words()`.
[[nodiscard]] Tabulated<std::uint64_t> tabulate_kmers(const Genome& genome,
                                                      const Intervals& intervals, Kmers kmers,
                                                      const Execution& execution = {});

struct BasesOptions {
  /// If not empty, the one of `kCompositionColumns` to write, as bedGraph. Rows where it is NA are
  /// left out.
  std::string bedgraph{};
  /// That column is written as bigWig, as by `write_bigwig`. Its rows must not overlap.
  bool as_bigwig = false;
  /// If not empty, the file to which an SVG plot along each sequence goes. It may be no input.
  std::filesystem::path plot{};
  /// The column plotted. Empty means the bedGraph column, or else "gc".
  std::string plot_column{};
};

/// Writes a heading and, in O(1) time each, the composition of the intervals.
void write_bases(const Genome& genome, const Intervals& intervals, std::ostream& out,
                 const BasesOptions& options = {}, const Execution& execution = {});

struct SignalOptions {
  /// If not empty, the one of `kStatisticNames` to write, as bedGraph. Rows where it is NA are left
  /// out.
  std::string bedgraph{};
  /// That column is written as bigWig, as by `write_bigwig`. Its rows must not overlap.
  bool as_bigwig = false;
  /// Write what bigWigAverageOverBed does, in the order of the intervals.
  bool as_ucsc = false;
  /// The columns of each track in turn. By default they are the first five, or for several tracks
  /// the mean alone, under the track's label.
  std::vector<Statistic> statistics{};
  /// One for each track, in place of its source. With labels or several tracks, the heading of a
  /// statistic is "LABEL_STATISTIC".
  std::vector<std::string> labels{};
};

/// Writes a heading and a row for each interval. It costs what `Track::signal` does, in batches of
/// up to 262,144. Where a length is not known, a row that runs to the end of its sequence has NA
/// for its end, length and mean0; the number of such rows is returned. Throws InputError if
/// windows, bigWig or either other form need that length; if two tracks disagree on a length; if
/// the labels are not one for each track; or if either form comes with several tracks, with other
/// columns or with the other.
std::uint64_t write_signal(std::span<const Track> tracks, const Intervals& intervals,
                           std::ostream& out, const SignalOptions& options = {},
                           const Execution& execution = {});

struct KmerOptions {
  Kmers kmers{};
  /// One row, named "total", has the sum of all.
  bool total = false;
};

/// Writes a heading, and for each interval the count of each word. It costs what `count_kmers`
/// does.
void write_kmers(const Genome& genome, const Intervals& intervals, std::ostream& out,
                 const KmerOptions& options, const Execution& execution = {});

/// Writes a heading, and a row for each island that `find_islands` gives.
void write_islands(const Genome& genome, std::ostream& out, const Execution& execution = {});

/// Writes what HMMcopy's gcCounter does: as wiggle, the share of C and G in each window, or -1 if
/// it has a letter that is no base. Throws InputError if `window` is 0.
void write_gc_counter(const Genome& genome, std::uint64_t window, std::ostream& out,
                      const Execution& execution = {});

struct NucOptions {
  bool stranded = false;        ///< -s: reverse-complement the intervals on the strand "-".
  bool print_sequence = false;  ///< -seq
  std::string pattern{};        ///< -pattern: count its matches, overlapping ones too.
  bool ignore_case = false;     ///< -C
};

/// Writes what `bedtools nuc` does, for a file of BED, GFF, GTF or VCF that is read as bedtools
/// reads it. An interval that is empty or not inside a sequence gets a warning and no row. A row
/// takes O(1) time unless a sequence or pattern is asked for.
void write_nuc(const Genome& genome, const std::filesystem::path& intervals, std::ostream& out,
               const NucOptions& options = {}, const Execution& execution = {});

/// The extensions that suit a file of a whole table, or of one column as bedGraph or bigWig. "*"
/// stands for those that promise no format, such as ".txt".
[[nodiscard]] std::vector<std::string_view> table_extensions(bool is_one_column = false);

/// Whether a file of that name asks for bigWig. Throws InputError if it can hold no table or
/// column.
[[nodiscard]] bool names_bigwig(const std::filesystem::path& path);

}  // namespace accrue::count
