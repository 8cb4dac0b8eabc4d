#include <algorithm>

#include "accrue/error.hpp"
#include "cli/count/group.hpp"
#include "cli/count/table_options.hpp"
#include "runtime/memory_budget.hpp"

namespace accrue::cli {
namespace {

Exit count_signal(Invocation& call) {
  for (const char* other : {"--bedgraph", "--keep"}) call.forbid_both("--ucsc", other);
  call.forbid_both("--bedgraph", "--keep");
  const std::vector<std::string> paths = call.texts("TRACK");
  if (std::ranges::count(paths, "-") > 1) throw InputError("only one track can be standard input");
  const count::Intervals intervals = intervals_of(call, paths);
  TableOutput output(call);
  const auto sizes = sizes_given(call);
  std::vector<count::Track> tracks;
  tracks.reserve(paths.size());
  runtime::MemoryBudget held(call.execution(), "holding these tracks");
  for (const std::string& path : paths) {
    tracks.push_back(count::Track::read(path, sizes, call.execution()));
    held.acquire(tracks.back().memory_size());
  }

  count::write_signal(output.stream(), tracks, intervals,
                      {call.has("--ucsc"), call.text("--bedgraph")}, output.execution());
  output.commit([&] { return tracks.front().has_lengths() ? tracks.front().sizes() : sizes; });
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
            .required = true,
            .repeats = true}},
          {sizes_option(),
           {"--ucsc", "", "Print what bigWigAverageOverBed does"},
           {"--bedgraph", "COLUMN", "Print only this column, as bedGraph", false,
            count::signal_columns()}}),
      count_signal};
}

}  // namespace accrue::cli
