// A job keeps a list of the files that it reads and writes, so that no output can replace an input
// or another output. Whichever of the two is opened second is refused, and since an output takes
// its name only when it is committed, nothing has been lost by then.
#pragma once

#include <filesystem>
#include <list>
#include <memory>

#include "accrue/error.hpp"
#include "accrue/execution.hpp"
#include "platform/file.hpp"
#include "runtime/job_state.hpp"

namespace accrue::io {

/// An output whose name is that of another file of the job, or promises another format.
class BadOutputName : public InputError {
  using InputError::InputError;
};

/// Notes that the job reads `path`, or uses what was read from it. "-" is standard input, and an
/// empty path is no file. Throws InputError if one of the job's outputs would spoil it.
void note_input(const std::filesystem::path& path, const Execution& execution);

/// Notes that the job prints its results, so that it may not read the file that they go to.
void note_printing(const Execution& execution);

/// While one lives, its job may neither read `path` nor claim it again.
class OutputClaim {
 public:
  /// Throws InputError if `path` is another output, or any input but `may_replace`.
  OutputClaim(const std::filesystem::path& path, const Execution& execution,
              const std::filesystem::path& may_replace = {});
  OutputClaim(const OutputClaim&) = delete;
  OutputClaim& operator=(const OutputClaim&) = delete;
  ~OutputClaim();

 private:
  std::shared_ptr<detail::JobState> job_;
  std::list<detail::JobState::File>::iterator entry_;
};

}  // namespace accrue::io
