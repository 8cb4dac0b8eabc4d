// Tables of what the intervals of a genome hold.
//
// An interval file is BED, GFF, GTF or VCF, and may be gzip. Rows keep its order, and memory does
// not grow with their number. A malformed line throws InputError, after the rows before it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

#include "accrue/count/genome.hpp"
#include "accrue/execution.hpp"

namespace accrue::count {

/// Is told "FILE:LINE: why" for each interval that has no answer, on the calling thread.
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

struct BasesOptions {
  /// An interval that is not inside a sequence is an InputError unless this is set. It then gets
  /// a warning and a row of NA.
  bool skip_bad = false;
  /// If not empty, the one column to write, as bedGraph. Rows where it is NA are left out.
  std::string bedgraph{};
  /// If not empty, the file to which an SVG plot along each sequence goes.
  std::filesystem::path plot{};
  /// The column plotted. Empty means the bedGraph column, or else "gc".
  std::string plot_column{};
  WarningHandler on_warning{};
};

/// The columns that follow chrom, start and end. Naming any other in BasesOptions is an InputError.
[[nodiscard]] std::vector<std::string> bases_columns();

/// Writes a heading and a tab-separated row for each interval or window, each in O(1) time.
void write_bases(const Genome& genome, const std::filesystem::path& intervals, std::ostream& out,
                 const BasesOptions& options = {}, const Execution& execution = {});
void write_bases(const Genome& genome, Windows windows, std::ostream& out,
                 const BasesOptions& options = {}, const Execution& execution = {});

}  // namespace accrue::count
