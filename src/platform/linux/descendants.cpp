#include <sys/prctl.h>
#include <unistd.h>

#include <array>
#include <fstream>
#include <map>
#include <span>
#include <sstream>

#include "platform/posix/variant.hpp"

namespace accrue::platform {
namespace {

/// What the `stat` file of a process or a thread says; see proc(5). All zero if it is gone.
struct Task {
  pid_t id = 0;
  pid_t parent = 0;
  bool runnable = false;
  std::uint64_t ticks = 0;
  std::uint64_t pages = 0;
};

Task read_task(const std::filesystem::path& folder, pid_t id) {
  std::string text;
  std::getline(std::ifstream(folder / "stat"), text, '\0');
  // Field 2 is the name, which may hold anything. So the count starts from its end.
  std::istringstream rest(text.substr(text.rfind(')') + 1));
  char state = 0;
  std::array<std::int64_t, 25> field{};
  rest >> state;
  for (std::int64_t& number : std::span(field).subspan(4)) rest >> number;
  if (!rest) return {};
  return {id, static_cast<pid_t>(field[4]), state == 'R',
          static_cast<std::uint64_t>(field[14] + field[15] + field[16] + field[17]),
          static_cast<std::uint64_t>(field[24])};
}

std::vector<Task> tasks_in(const std::filesystem::path& folder) {
  std::vector<Task> tasks;
  std::error_code gone;
  for (std::filesystem::directory_iterator entry(folder, gone); entry != end(entry);
       entry.increment(gone)) {
    if (pid_t id = 0; std::istringstream(entry->path().filename().string()) >> id) {
      tasks.push_back(read_task(entry->path(), id));
    }
  }
  return tasks;
}

}  // namespace

void adopt_orphans() { prctl(PR_SET_CHILD_SUBREAPER, 1); }

// Reads /proc, in time that grows with the processes of the whole machine.
Descendants find_descendants() {
  std::multimap<pid_t, Task> by_parent;
  for (const Task& task : tasks_in("/proc")) by_parent.emplace(task.parent, task);

  Descendants found;
  for (std::vector<pid_t> parents{getpid()}; !parents.empty();) {
    const auto child = by_parent.extract(parents.back());
    if (child.empty()) {
      parents.pop_back();
      continue;
    }
    const Task& task = child.mapped();
    parents.push_back(task.id);
    found.processes.push_back(task.id);
    found.cpu_seconds +=
        static_cast<double>(task.ticks) / static_cast<double>(sysconf(_SC_CLK_TCK));
    found.resident_bytes += task.pages * sysconf(_SC_PAGESIZE);
    for (const Task& thread : tasks_in("/proc/" + std::to_string(task.id) + "/task")) {
      found.any_runnable |= thread.runnable;
    }
  }
  return found;
}

std::uint64_t peak_bytes_of(const rusage& used) { return used.ru_maxrss * 1024; }

}  // namespace accrue::platform
