// A job keeps a list of the files that it reads and writes, so that no output can replace an input
// or another output. Whichever of the two is opened second is refused, and since an output takes
// its name only when it is committed, nothing has been lost by then.
#pragma once

#include <filesystem>
#include <list>
#include <memory>
#include <optional>

#include "accrue/execution.hpp"
#include "runtime/job_state.hpp"

namespace accrue::io {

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

/// Whether writing `output` would replace or spoil the regular file `other`, under any name or
/// link, and whether it exists yet or not. As `other`, "-" is standard input.
[[nodiscard]] bool is_same_file(const std::filesystem::path& output,
                                const std::filesystem::path& other);

/// The descriptor that a name such as "-" or /dev/fd/3 stands for, as an output.
[[nodiscard]] std::optional<int> descriptor_named(const std::filesystem::path& path);

/// Whether `path` is "-" or another name for standard output.
[[nodiscard]] bool is_standard_output(const std::filesystem::path& path);

/// The file at the end of the links that `path` names, with a folder. It need not exist yet.
[[nodiscard]] std::filesystem::path behind_links(std::filesystem::path path);

}  // namespace accrue::io
