#include "practice/judge/descendants.hpp"

#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <map>
#include <string>

#include "io/text.hpp"

namespace accrue::practice {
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
  const auto fields = io::split(std::string_view(text).substr(text.rfind(')') + 1), ' ');
  if (fields.size() < 23) return {};
  const auto field = [&](int number) {
    return io::parse_number<std::uint64_t>(fields[number - 2]).value_or(0);
  };
  return {id, static_cast<pid_t>(field(4)), fields[1] == "R",
          field(14) + field(15) + field(16) + field(17), field(24)};
}

std::vector<Task> tasks_in(const std::filesystem::path& folder) {
  std::vector<Task> tasks;
  std::error_code gone;
  for (std::filesystem::directory_iterator entry(folder, gone); entry != end(entry);
       entry.increment(gone)) {
    if (const auto id = io::parse_number<pid_t>(entry->path().filename().string())) {
      tasks.push_back(read_task(entry->path(), *id));
    }
  }
  return tasks;
}

}  // namespace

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

}  // namespace accrue::practice
