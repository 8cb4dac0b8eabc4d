#pragma once

#include <optional>

#include "accrue/tile/solutions.hpp"
#include "cli/command.hpp"
#include "io/files/output_file.hpp"

namespace accrue::cli {

[[nodiscard]] Option picture_option();

/// Where a tiling goes: to the picture that -o names, or to standard output.
class SolutionOutput {
 public:
  /// Throws before any work if the picture cannot be written.
  explicit SolutionOutput(Invocation& call);

  /// A picture takes only one.
  void write(const tile::Solution& solution);

  /// Says that there is none.
  [[nodiscard]] Exit report_none();

 private:
  Invocation& call_;
  std::optional<io::OutputFile> picture_;
};

}  // namespace accrue::cli
