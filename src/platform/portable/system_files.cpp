#include <fcntl.h>
#include <unistd.h>

#include "platform/posix/descriptors.hpp"
#include "platform/posix/variant.hpp"

namespace accrue::platform {

int open_nameless(const std::filesystem::path& /*folder*/) { return -1; }

int give_name(int /*nameless*/, const std::filesystem::path& /*name*/) {
  errno = ENOTSUP;
  return -1;
}

int sync_data(int descriptor) {
#ifdef __APPLE__  // Its fsync leaves the bytes in the drive's cache.
  if (fcntl(descriptor, F_FULLFSYNC) == 0) return 0;
#endif
  return fsync(descriptor);
}

timespec time_of_last_write(const struct stat& status) {
#ifdef __APPLE__
  return status.st_mtimespec;
#else
  return status.st_mtim;
#endif
}

File make_stream_file(std::string name) {
  const File scratch = File::make_scratch();
  const int copy = fcntl(descriptor_of(scratch), F_DUPFD_CLOEXEC, 0);
  if (copy < 0) throw_system_error("make", scratch.name());
  return {copy, std::move(name)};
}

}  // namespace accrue::platform
