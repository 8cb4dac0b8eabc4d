#include <algorithm>

#include "accrue/error.hpp"
#include "cli/count/group.hpp"
#include "cli/count/table_options.hpp"
#include "runtime/memory_budget.hpp"

namespace accrue::cli {
namespace {

std::vector<count::Track> read_tracks(const Invocation& call, runtime::MemoryBudget& held) {
  const count::TrackOptions options{sizes_given(call), value_column_given(call)};
  runtime::Reservation for_sizes(held);
  for_sizes.add(options.sizes.sequences.size() * sizeof(count::SequenceSize));
  std::vector<count::Track> tracks;
  for (const std::string& path : call.texts("TRACK")) {
    tracks.push_back(count::Track::read(path, options, call.execution()));
    held.acquire(tracks.back().memory_size());
  }
  return tracks;
}

Exit count_signal(Invocation& call) {
  for (const char* other : {"--bedgraph", "--keep"}) call.forbid_both("--ucsc", other);
  call.forbid_both("--bedgraph", "--keep");
  const std::vector<std::string> paths = call.texts("TRACK");
  if (std::ranges::count(paths, "-") > 1) throw InputError("only one track can be standard input");
  const count::Intervals intervals = intervals_of(call, paths);
  TableOutput output(call);
  runtime::MemoryBudget held(call.execution(), "holding these tracks");
  const std::vector<count::Track> tracks = read_tracks(call, held);
  count::write_signal(tracks, intervals, output.stream(),
                      {call.text("--bedgraph"), output.is_bigwig(), call.has("--ucsc")},
                      output.execution());
  output.commit();
  return Exit::kDone;
}

}  // namespace

Command count_signal_command() {
  return {
      "signal", "Sum coverage, conservation or any other track over intervals, exactly",
      "accrue count signal examples/coverage.bedGraph --bed examples/peaks.bed",
      with_table_options(
          {{.names = "TRACK",
            .help =
                "bigWig, bedGraph, wiggle or a saved index; several give a column of means each",
            .is_required = true,
            .repeats = true}},
          {sizes_option(),
           value_column_option(),
           {"--ucsc", "", "Print what bigWigAverageOverBed does"},
           {"--bedgraph",
            "COLUMN",
            "Print only this column, as bedGraph",
            false,
            {count::kSignalColumns.begin(), count::kSignalColumns.end()}}}),
      count_signal};
}

}  // namespace accrue::cli
