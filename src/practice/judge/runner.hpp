#pragma once

#include <sys/types.h>

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "accrue/execution.hpp"
#include "practice/stress/run.hpp"
#include "runtime/job.hpp"

namespace accrue::practice {

/// How a program is started. No shell reads the words, and the first is a path.
struct Launch {
  std::vector<std::string> words;
  std::filesystem::path folder;
};

/// An open file, closed with the object.
class Descriptor {
 public:
  Descriptor() = default;
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { reset(); }

  void reset(int descriptor = -1);
  operator int() const { return descriptor_; }

 private:
  int descriptor_ = -1;
};

/// Runs programs one at a time, within limits. It is not a sandbox. Linux only.
class Runner {
 public:
  /// Forks the supervisor, so make the Runner before any thread or large buffer. Throws IoError.
  explicit Runner(const Execution& execution);
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;
  /// Returns once every process is gone and the folder is removed.
  ~Runner();

  /// A temporary folder, which is also the programs' TMPDIR.
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

  /// Makes an empty folder in it. Throws IoError.
  [[nodiscard]] std::filesystem::path new_folder();

  /// Whatever the program started ends with it. Throws IoError if it cannot start, and Cancelled.
  [[nodiscard]] Run run(const Launch& launch, std::string_view input, const RunLimits& limits);

 private:
  Usage await_usage();

  runtime::Job job_;
  std::filesystem::path folder_;
  Descriptor input_, output_, errors_, channel_;
  pid_t supervisor_ = -1;
  int folders_ = 0;
};

}  // namespace accrue::practice
