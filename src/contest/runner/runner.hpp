#pragma once

#include <sys/types.h>

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "accrue/execution.hpp"
#include "runtime/job.hpp"

namespace accrue::contest {

/// How a program is started. No shell reads the words, and the first is a path.
struct Launch {
  std::vector<std::string> words;
  std::filesystem::path folder;
};

struct RunLimits {
  double seconds = 1;
  std::uint64_t output_bytes = std::uint64_t{1} << 20;
  std::uint64_t error_bytes = std::uint64_t{64} << 20;
  std::uint64_t memory_bytes = std::uint64_t{2} << 30;
};

enum class Ending { kExited, kSignalled, kNotStarted, kTime, kOutput, kMemory };

struct Usage {
  Ending ending = Ending::kExited;
  /// The exit status, the signal, or the `errno` that kept the program from starting.
  int code = 0;
  /// Time spent running or sleeping, but not waiting for a core: other work does not count.
  double seconds = 0;
  std::uint64_t peak_bytes = 0;

  [[nodiscard]] bool succeeded() const { return ending == Ending::kExited && code == 0; }
};

struct Run {
  Usage usage;
  /// Cut at its limit.
  std::string output;
  /// The start and the end of what went to standard error.
  std::string errors;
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

  /// Whatever the program started ends with it. Throws IoError if it cannot start, and Cancelled.
  [[nodiscard]] Run run(const Launch& launch, std::string_view input, const RunLimits& limits);

 private:
  Usage await_usage();

  runtime::Job job_;
  std::filesystem::path folder_;
  Descriptor input_, output_, errors_, channel_;
  pid_t supervisor_ = -1;
};

}  // namespace accrue::contest
