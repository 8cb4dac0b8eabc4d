#pragma once

#include <optional>
#include <ostream>
#include <string>
#include <string_view>

#include "accrue/execution.hpp"
#include "accrue/team.hpp"
#include "cli/options.hpp"
#include "cli/progress_line.hpp"
#include "io/files/output_file.hpp"

namespace accrue::cli {

/// The options that commands have in common.
struct CommonOptions {
  Execution execution;
  bool is_quiet = false;
  Language language = Language::kEnglish;
  bool wants_json = false;
  std::optional<std::string> output;
};

/// One run of a command: how it may use the machine, and where its results and remarks go.
class Invocation {
 public:
  /// Opens the file of -o, which may have any of `formats`, and throws as io::OutputFile does. By
  /// default, the ranks of `team` on one machine divide its cores and memory.
  Invocation(CommonOptions common, const io::Formats& formats, std::ostream& standard_output,
             Team& team);

  [[nodiscard]] Team& team() const { return team_; }
  [[nodiscard]] Language language() const { return common_.language; }

  /// With the progress line, warnings and Ctrl-C. All the calls of one command share its memory
  /// limit and its list of files.
  [[nodiscard]] const Execution& execution() const { return common_.execution; }
  /// For work that prints as it goes: no progress line where its rows would run into it.
  [[nodiscard]] Execution execution_while_printing() const;

  /// Where the results go: the file of -o, or standard output. Getting it clears the progress line.
  [[nodiscard]] std::ostream& out();
  /// The name that -o gave, or "-".
  [[nodiscard]] std::string output_name() const { return common_.output.value_or("-"); }
  /// The one of its formats that -o named; empty without -o.
  [[nodiscard]] std::string_view output_format() const { return format_; }
  /// By --json, or by the name of -o.
  [[nodiscard]] bool wants_json() const { return common_.wants_json || format_ == ".json"; }
  [[nodiscard]] bool shows_colour() const;
  /// Flushes `out()`, and puts its file in place. The program does so when a command returns, but
  /// makes no file for a negative verdict that printed nothing.
  void deliver_results();
  [[nodiscard]] bool has_printed() const { return has_printed_; }

  void clear_progress() { progress_.clear(); }
  /// Writes "accrue: `remark`" to standard error, unless --quiet. Only rank 0 does.
  void note(std::string_view remark);

 private:
  [[nodiscard]] bool prints_to_terminal() const;

  CommonOptions common_;
  std::ostream& standard_output_;
  Team& team_;
  ProgressLine progress_;
  std::string format_;
  std::optional<io::OutputFile> file_;
  bool has_printed_ = false;
};

}  // namespace accrue::cli
