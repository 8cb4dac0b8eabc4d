#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "accrue/execution.hpp"
#include "cli/progress_line.hpp"
#include "io/files/output_file.hpp"
#include "runtime/team.hpp"

namespace accrue::cli {

/// The options given, by `Option::key`. A flag counts by its presence.
using Arguments = std::map<std::string, std::string, std::less<>>;

/// One run of a command: its arguments, and where its results and remarks go.
class Invocation {
 public:
  /// Throws InputError if one of the common options has a bad value. By default, the ranks of
  /// `team` on one machine divide its cores and memory.
  Invocation(Arguments arguments, std::ostream& out, runtime::Team& team);

  [[nodiscard]] runtime::Team& team() const { return team_; }

  [[nodiscard]] bool has(std::string_view option) const { return arguments_.contains(option); }

  /// The option's value, or `fallback` if it was not given.
  [[nodiscard]] std::string text(std::string_view option, std::string_view fallback = "") const;

  /// The values of an option that may be repeated.
  [[nodiscard]] std::vector<std::string> texts(std::string_view option) const;

  /// The option's value, if given. Throws InputError unless it is a whole number in the range.
  [[nodiscard]] std::optional<std::uint64_t> number(std::string_view option,
                                                    std::uint64_t least = 0,
                                                    std::uint64_t most = UINT64_MAX) const;

  /// The sides of an option such as "3x10", in the order typed. Throws InputError unless both
  /// are whole numbers in the range.
  [[nodiscard]] std::pair<std::uint64_t, std::uint64_t> sides(std::string_view option,
                                                              std::uint64_t least,
                                                              std::uint64_t most) const;

  /// Throws InputError if both options were given.
  void forbid_both(std::string_view first, std::string_view second) const;
  /// Throws InputError unless exactly one of the two options was given.
  void require_one_of(std::string_view first, std::string_view second) const;

  /// The common options, the progress line, warnings and Ctrl-C, as the library takes them. All
  /// the calls of one command share its memory limit.
  [[nodiscard]] const Execution& execution() const { return execution_; }

  /// Where the results go: standard output, buffered. Getting it clears the progress line.
  [[nodiscard]] std::ostream& out();
  /// Makes `out()` the file that -o names, if it names one. Throws as io::OutputFile does.
  void print_to_output();
  /// Flushes `out()`, and puts its file in place.
  void deliver_results();

  /// Writes "accrue: `remark`" to standard error, unless --quiet. Only rank 0 does.
  void note(std::string_view remark);

 private:
  Arguments arguments_;
  std::ostream& out_;
  runtime::Team& team_;
  ProgressLine progress_;
  Execution execution_;
  std::optional<io::OutputFile> file_;
};

}  // namespace accrue::cli
