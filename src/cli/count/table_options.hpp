// The intervals and the output that `bases`, `signal` and `kmers` have in common.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "accrue/count/tables.hpp"
#include "cli/command.hpp"
#include "io/files/output_file.hpp"

namespace accrue::cli {

/// `first`, then the options that choose intervals and the output, and then `last`.
[[nodiscard]] std::vector<Option> with_table_options(std::vector<Option> first,
                                                     const std::vector<Option>& last);

[[nodiscard]] Option table_output_option();

/// Checks the file of intervals against the other `inputs`, before the long work on those.
[[nodiscard]] count::Intervals intervals_of(const Invocation& call,
                                            const std::vector<std::string>& inputs);

/// Standard output, or the file that -o names, which may be gzip or bigWig.
class TableOutput {
 public:
  /// Throws before any work if the file cannot be written, or is an input.
  explicit TableOutput(Invocation& call);

  [[nodiscard]] std::ostream& stream();
  /// The execution of the work that prints to it.
  [[nodiscard]] Execution execution() const;

  [[nodiscard]] bool is_bigwig() const { return is_bigwig_; }

  void commit();

 private:
  Invocation& call_;
  std::optional<io::OutputFile> file_;
  bool is_bigwig_ = false;
};

}  // namespace accrue::cli
