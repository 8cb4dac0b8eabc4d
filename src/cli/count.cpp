#include "cli/count.hpp"

#include <algorithm>

#include "accrue/error.hpp"
#include "cli/terminal.hpp"
#include "platform/file.hpp"

namespace accrue::cli {

void check_inputs(const Invocation& call, std::vector<std::string> paths, const std::string& last) {
  if (!last.empty()) paths.push_back(last);
  if (std::ranges::count(paths, "-") > 1) {
    throw InputError("only one of the inputs can be standard input; name a file for the other");
  }
  for (const std::string& path : paths) {
    io::note_input(path, call.execution());
    if (path != "-") platform::require_readable(path);
  }
  if (call.output_name() != "-") catch_interrupts();
}

void declare_symbols(Options& options, std::optional<count::Symbols>& symbols) {
  options.choice<count::Symbols>("--symbols", "KIND",
                                 "What one position of the text is (default: chars)", symbols,
                                 count::kSymbolsNames);
}

void declare_naming(Options& options, count::Naming& naming) {
  options.add("-fullHeader", "", "Name each sequence by its whole header, not by the first word",
              naming, [](const Option&, std::string_view) { return count::Naming::kFullHeader; });
}

void declare_track(Options& options, std::optional<std::string>& sizes,
                   count::TrackOptions& track) {
  options.text("--sizes", "FILE",
               "The sequences of the tracks and their lengths: chrom.sizes or .fai", sizes);
  options.number("--value-column", "N", "The column of bedGraph that holds the values (default: 4)",
                 track.value_column, {1, INT32_MAX});
}

void declare_records(Options& options, count::Intervals& intervals) {
  const auto not_empty = [](const Option& option, std::string_view typed) {
    if (typed.empty()) throw InputError(option.name() + " needs a name");
    return std::string(typed);
  };
  options.flag("--one-based", "Take the starts of BED or of a table to count from 1",
               intervals.one_based);
  options.add("--feature", "TYPE", "Take only the records of GTF or GFF that have this type",
              intervals.feature, not_empty);
  options.add("--group-by", "KEY",
              "Make one row of the records that share this attribute or column, such as gene_id",
              intervals.group_by, not_empty);
}

std::vector<count::Track> TrackFiles::read(const Invocation& call,
                                           runtime::MemoryBudget& held) const {
  count::TrackOptions reading = options;
  if (sizes) reading.sizes = count::read_sizes(*sizes, call.execution());
  runtime::Reservation for_sizes(held);
  for_sizes.add(reading.sizes.sequences.size() * sizeof(count::SequenceSize));
  std::vector<count::Track> tracks = count::Track::read_all(
      std::vector<std::filesystem::path>(paths.begin(), paths.end()), reading, call.execution());
  for (const count::Track& track : tracks) held.acquire(track.memory_size());
  return tracks;
}

Command count_command() {
  return {.name = "count",
          .summary = "Count symbols and sum signals in any range of a text or genome",
          .example = "accrue count bases examples/genome.fa --window 4000",
          .subcommands = {count_text_command(), count_signal_command(), count_matrix_command(),
                          count_coverage_command(), count_bases_command(), count_kmers_command(),
                          count_islands_command(), count_nuc_command(), count_index_command()}};
}

}  // namespace accrue::cli
