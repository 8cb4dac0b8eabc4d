#pragma once

#include <cstdint>
#include <optional>

#include "accrue/life/files.hpp"
#include "accrue/life/picture.hpp"
#include "cli/invocation.hpp"
#include "cli/life/screen.hpp"
#include "io/files/output_file.hpp"

namespace accrue::cli {

/// All that `life run` writes besides its summary: -o, --stats and --watch.
class Recorder {
 public:
  /// Opens the files, so that a bad name or format is known before a run of `steps` steps.
  Recorder(Invocation& call, const life::Universe& start, std::uint64_t steps);

  /// How many steps may pass between calls of `record`.
  [[nodiscard]] std::uint64_t interval() const { return interval_; }
  /// Whether a file is written to standard output.
  [[nodiscard]] bool fills_standard_output() const;

  /// Takes note of the universe after `steps` steps.
  void record(const life::Universe& universe, std::uint64_t steps, bool is_last);
  /// Puts the files in place.
  void finish(const life::Universe& universe);

 private:
  void open_output(const std::string& path, const life::Universe& start);

  Invocation& call_;
  life::PictureStyle style_;
  std::uint64_t interval_ = UINT64_MAX;
  std::uint64_t steps_per_frame_ = 1;
  std::optional<io::OutputFile> output_;
  /// Empty for a picture.
  std::optional<life::Format> format_;
  std::optional<life::Animation> animation_;
  std::optional<io::OutputFile> stats_;
  std::optional<Screen> screen_;
};

}  // namespace accrue::cli
