// The count commands, and the options that they share.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "accrue/count/tables.hpp"
#include "accrue/count/text.hpp"
#include "accrue/count/track.hpp"
#include "cli/command.hpp"
#include "runtime/memory_budget.hpp"

namespace accrue::cli {

[[nodiscard]] Command count_text_command();
[[nodiscard]] Command count_signal_command();
[[nodiscard]] Command count_coverage_command();
[[nodiscard]] Command count_matrix_command();
[[nodiscard]] Command count_bases_command();
[[nodiscard]] Command count_kmers_command();
[[nodiscard]] Command count_islands_command();
[[nodiscard]] Command count_nuc_command();
[[nodiscard]] Command count_index_command();

/// Checks the inputs before the long work on the first of them. `last` may be empty.
void check_inputs(const Invocation& call, std::vector<std::string> paths, const std::string& last);

void declare_symbols(Options& options, std::optional<count::Symbols>& symbols);
void declare_naming(Options& options, count::Naming& naming);
void declare_track(Options& options, std::optional<std::string>& sizes, count::TrackOptions& track);
/// --one-based, --feature and --group-by.
void declare_records(Options& options, count::Intervals& intervals);

/// The tracks of a command, and how they are to be read.
struct TrackFiles {
  /// They count against `held`.
  [[nodiscard]] std::vector<count::Track> read(const Invocation& call,
                                               runtime::MemoryBudget& held) const;

  std::vector<std::string> paths;
  std::optional<std::string> sizes;
  count::TrackOptions options;
};

}  // namespace accrue::cli
