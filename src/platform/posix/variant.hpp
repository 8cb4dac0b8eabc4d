// What posix/ asks of linux/, or else of portable/. Those also count the cores, take pages and know
// the main thread.
#pragma once

#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/types.h>

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "platform/file.hpp"

namespace accrue::platform {

/// A descriptor to write a file in `folder` that has no name yet, or -1 if there can be none.
[[nodiscard]] int open_nameless(const std::filesystem::path& folder);
/// Both return as a system call does.
[[nodiscard]] int give_name(int nameless, const std::filesystem::path& name);
[[nodiscard]] int sync_data(int descriptor);

[[nodiscard]] timespec time_of_last_write(const struct stat& status);

/// A file with no name, in memory where that is possible. Throws FileError.
[[nodiscard]] File make_stream_file(std::string name);

/// The processes below this one, at one moment.
struct Descendants {
  std::vector<pid_t> processes;
  /// With that of the children that they have waited for.
  double cpu_seconds = 0;
  std::uint64_t resident_bytes = 0;
  /// Whether a thread is running, or waiting for a core.
  bool any_runnable = false;
};

/// Makes this process the parent of every orphan below it, if the system can.
void adopt_orphans();
/// Finds none if the system does not say.
[[nodiscard]] Descendants find_descendants();
[[nodiscard]] std::uint64_t peak_bytes_of(const rusage& used);

}  // namespace accrue::platform
