#include "platform/machine.hpp"

#include <algorithm>
#include <bit>
#include <csignal>

#include "platform/process.hpp"
#include "platform/windows/system.hpp"

namespace accrue::platform {

std::uint64_t available_memory() {
  MEMORYSTATUSEX memory{.dwLength = sizeof memory};
  GlobalMemoryStatusEx(&memory);
  std::uint64_t bytes = memory.ullTotalPhys;
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION job{};
  QueryInformationJobObject(nullptr, JobObjectExtendedLimitInformation, &job, sizeof job, nullptr);
  const DWORD limits = job.BasicLimitInformation.LimitFlags;
  if ((limits & JOB_OBJECT_LIMIT_JOB_MEMORY) != 0) bytes = std::min(bytes, job.JobMemoryLimit);
  if ((limits & JOB_OBJECT_LIMIT_PROCESS_MEMORY) != 0)
    bytes = std::min(bytes, job.ProcessMemoryLimit);
  return bytes;
}

void after_fork_in_child(void (* /*start_afresh*/)()) {}

// Here std::clock is the time on the wall.
double processor_seconds() {
  FILETIME created{}, ended{}, kernel{}, user{};
  GetProcessTimes(GetCurrentProcess(), &created, &ended, &kernel, &user);
  return 1e-7 * static_cast<double>(std::bit_cast<std::uint64_t>(kernel) +
                                    std::bit_cast<std::uint64_t>(user));
}

std::string signal_name(int signal) {
  switch (signal) {
    case SIGSEGV: return "Segmentation fault";
    case SIGFPE: return "Floating point exception";
    case SIGILL: return "Illegal instruction";
    default: return "Aborted";
  }
}

}  // namespace accrue::platform
