#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace accrue::platform {

/// How a program is started. No shell reads the words, and the first is a path.
struct Launch {
  std::vector<std::string> words;
  std::filesystem::path folder;
  /// Each is NAME=VALUE, and adds to the environment.
  std::vector<std::string> variables{};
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
  /// Time spent running or sleeping. Only Linux tells it from time spent waiting for a core.
  double seconds = 0;
  std::uint64_t peak_bytes = 0;

  [[nodiscard]] bool succeeded() const { return ending == Ending::kExited && code == 0; }
};

/// Such as "Segmentation fault". A crash on Windows counts as the signal that it would be
/// elsewhere.
[[nodiscard]] std::string signal_name(int signal);

/// The time for which this process itself has run on any core.
[[nodiscard]] double processor_seconds();

/// The lines of both texts end in LF where they ended as the system's do.
struct Run {
  Usage usage;
  /// Cut at its limit.
  std::string output;
  /// The start and the end of what went to standard error.
  std::string errors;
};

/// Runs programs one at a time, within limits. It is not a sandbox.
class Supervisor {
 public:
  /// Make it before any thread or large buffer. Throws FileError.
  Supervisor();
  Supervisor(const Supervisor&) = delete;
  Supervisor& operator=(const Supervisor&) = delete;
  /// Returns once every process is gone and the folder is removed.
  ~Supervisor();

  /// A private temporary folder, which is also the programs' own for temporary files.
  [[nodiscard]] const std::filesystem::path& folder() const;

  /// Makes `name`, within `folder()`, a file that a program can open to read its standard input.
  void link_input(const std::filesystem::path& name) const;

  /// Whatever the program started ends with it. `while_waiting` is called often, and may throw.
  /// Gives nothing if the supervisor was killed. Throws FileError if the program cannot start.
  [[nodiscard]] std::optional<Run> run(const Launch& launch, std::string_view input,
                                       const RunLimits& limits,
                                       const std::function<void()>& while_waiting);

 private:
  struct Parts;

  std::unique_ptr<Parts> parts_;
};

}  // namespace accrue::platform
