// What `life census` and `life search` share.
#pragma once

#include <optional>
#include <vector>

#include "accrue/life/census.hpp"
#include "cli/command.hpp"
#include "io/files/output_file.hpp"

namespace accrue::cli {

/// Adds --max-generations, --max-population, --gallery and --json.
[[nodiscard]] std::vector<Option> with_census_options(std::vector<Option> options);
[[nodiscard]] life::SettleLimits settle_limits_of(const Invocation& call);

/// The gallery, and the JSON or the table.
class CensusReport {
 public:
  /// Opens the gallery, so that a bad name is known before the work.
  explicit CensusReport(Invocation& call);

  void write(const life::Census& census, const life::Rule& rule);

 private:
  void print_table(const life::Census& census);

  Invocation& call_;
  std::optional<io::OutputFile> gallery_;
  bool is_output_taken_;
};

}  // namespace accrue::cli
