#include <fcntl.h>
#include <fmt/format.h>
#include <sys/mman.h>
#include <unistd.h>

#include "platform/posix/variant.hpp"

namespace accrue::platform {

int open_nameless(const std::filesystem::path& folder) {
  if (access("/proc/self/fd", X_OK) != 0) return -1;
  return open(folder.c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666);
}

int give_name(int nameless, const std::filesystem::path& name) {
  return linkat(AT_FDCWD, fmt::format("/proc/self/fd/{}", nameless).c_str(), AT_FDCWD, name.c_str(),
                AT_SYMLINK_FOLLOW);
}

int sync_data(int descriptor) { return fdatasync(descriptor); }

timespec time_of_last_write(const struct stat& status) { return status.st_mtim; }

File make_stream_file(std::string name) {
  const int made = memfd_create("accrue", MFD_CLOEXEC);
  if (made < 0) throw_system_error("make", "a file in memory");
  return {made, std::move(name)};
}

}  // namespace accrue::platform
