// POSIX tells nothing of a process until it has ended. So all of a run's time counts, its memory is
// judged afterwards, and only its process group is ended with it.

#include "platform/posix/variant.hpp"

namespace accrue::platform {

void adopt_orphans() {}

Descendants find_descendants() { return {}; }

std::uint64_t peak_bytes_of(const rusage& used) {
#ifdef __APPLE__
  return used.ru_maxrss;
#else
  return used.ru_maxrss * 1024;
#endif
}

}  // namespace accrue::platform
