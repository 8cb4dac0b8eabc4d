#include "platform/linux/supervisor.hpp"

#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <map>
#include <optional>
#include <span>
#include <sstream>

#include "platform/process.hpp"

namespace accrue::platform {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

/// How often the output is measured, and how often the processes are, which costs more.
constexpr int kOutputCheckMs = 10;
constexpr auto kCensusEvery = std::chrono::milliseconds(50);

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

/// The processes below this one, at one moment.
struct Descendants {
  std::vector<pid_t> processes;
  /// With that of the children that they have waited for.
  double cpu_seconds = 0;
  std::uint64_t resident_bytes = 0;
  /// Whether a thread is running, or waiting for a core.
  bool any_runnable = false;
};

/// Reads /proc, in time that grows with the processes of the whole machine.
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

void set_soft_limit(decltype(RLIMIT_CORE) resource, rlim_t value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(value, limit.rlim_max);
  setrlimit(resource, &limit);
}

/// `text` holds the folder and the words, each ended by NUL. Returns 0, or an `errno`.
int spawn(const Workplace& workplace, std::span<char> text, pid_t& child) {
  std::vector<char*> words;
  for (char* word = text.data(); word < &text.back(); word += std::strlen(word) + 1) {
    words.push_back(word);
  }
  words.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int i = 0; i < 3; ++i)
    posix_spawn_file_actions_adddup2(&actions, workplace.streams.at(i), i);
  posix_spawn_file_actions_addchdir_np(&actions, words.front());
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
  const int error = posix_spawn(&child, words[1], &actions, &attributes, &words[1], environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

/// One run of a program, from its start until all of its processes are gone.
class Watch {
 public:
  Watch(const Workplace& workplace, int child_ended, const RunLimits& limits, pid_t child)
      : workplace_(workplace), child_ended_(child_ended), limits_(limits), child_(child) {}

  Usage finish() {
    std::optional<Ending> breach;
    while (!breach && !status_) {
      std::array<pollfd, 2> events{{{child_ended_, POLLIN, 0}, {workplace_.channel, POLLIN, 0}}};
      poll(events.data(), events.size(), kOutputCheckMs);
      if (events[1].revents != 0) break;  // accrue has hung up.
      for (signalfd_siginfo info{}; read(child_ended_, &info, sizeof info) > 0;) {
      }
      while (reap(WNOHANG) > 0) {
      }
      breach = find_breach();
    }
    end_all();

    const int status = status_.value_or(0);
    Usage usage{.ending = WIFSIGNALED(status) ? Ending::kSignalled : Ending::kExited,
                .code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status),
                .seconds = charged(0),
                .peak_bytes = peak_bytes_};
    if (usage.seconds > limits_.seconds) usage.ending = Ending::kTime;
    if (peak_bytes_ > limits_.memory_bytes) usage.ending = Ending::kMemory;
    usage.ending = breach.value_or(usage.ending);
    return usage;
  }

 private:
  /// Returns as `wait4` does.
  pid_t reap(int options) {
    int status = 0;
    rusage used{};
    const pid_t ended = wait4(-1, &status, options, &used);
    if (ended <= 0) return ended;
    if (ended == child_) status_ = status;
    for (const timeval& time : {used.ru_utime, used.ru_stime}) {
      reaped_seconds_ += static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    }
    peak_bytes_ = std::max<std::uint64_t>(peak_bytes_, used.ru_maxrss * 1024);
    return ended;
  }

  /// The clock caps the charge, so that Java does not pay twice for compiling on another core.
  [[nodiscard]] double charged(double living_seconds) const {
    return std::min(reaped_seconds_ + living_seconds + asleep_.count(),
                    Seconds(Clock::now() - start_).count());
  }

  std::optional<Ending> find_breach() {
    if (size_of(workplace_.streams[1]) > limits_.output_bytes ||
        size_of(workplace_.streams[2]) > limits_.error_bytes) {
      return Ending::kOutput;
    }
    const auto since = Clock::now() - last_census_;
    if (status_ || since < kCensusEvery) return std::nullopt;
    last_census_ += since;
    const Descendants living = find_descendants();
    // After a long gap the supervisor itself was held up, and knows nothing of that time.
    if (!living.any_runnable) asleep_ += std::min<Seconds>(since, 2 * kCensusEvery);
    peak_bytes_ = std::max(peak_bytes_, living.resident_bytes);
    if (living.resident_bytes > limits_.memory_bytes) return Ending::kMemory;
    if (charged(living.cpu_seconds) > limits_.seconds) return Ending::kTime;
    return std::nullopt;
  }

  /// An orphan becomes the supervisor's child, even if it has left its process group.
  void end_all() {
    kill(-child_, SIGKILL);
    for (pid_t ended = reap(WNOHANG); ended >= 0; ended = reap(WNOHANG)) {
      if (ended > 0) continue;
      for (const pid_t process : find_descendants().processes) kill(process, SIGKILL);
      reap(0);
    }
  }

  const Workplace& workplace_;
  int child_ended_;
  RunLimits limits_;
  pid_t child_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_census_ = start_;
  std::optional<int> status_;
  Seconds asleep_{};
  double reaped_seconds_ = 0;
  std::uint64_t peak_bytes_ = 0;
};

}  // namespace

void supervise(const Workplace& workplace) noexcept {
  // Only a closed channel ends the supervisor. Ctrl-C is for accrue to hear.
  sigset_t signals;
  sigfillset(&signals);
  sigprocmask(SIG_SETMASK, &signals, nullptr);
  setsid();
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  std::signal(SIGCHLD, SIG_DFL);
  sigemptyset(&signals);
  sigaddset(&signals, SIGCHLD);
  const int child_ended = signalfd(-1, &signals, SFD_NONBLOCK | SFD_CLOEXEC);

  setenv("TMPDIR", workplace.folder.c_str(), 1);
  unsetenv("FORCE_COLOR");  // Node.js would colour the numbers of an answer.
  set_soft_limit(RLIMIT_CORE, 0);
  set_soft_limit(RLIMIT_STACK, rlim_t{256} << 20);  // Judges allow deep recursion.

  std::vector<char> request(std::size_t{64} << 10);
  constexpr ssize_t kHeader = sizeof(RunLimits);
  for (ssize_t size = 0;
       (size = recv(workplace.channel, request.data(), request.size() - 1, 0)) > kHeader;) {
    RunLimits limits;
    std::memcpy(&limits, request.data(), kHeader);
    request[size] = '\0';
    pid_t child = 0;
    const int error =
        spawn(workplace, std::span(request).subspan(kHeader, size + 1 - kHeader), child);
    const Usage usage = error != 0 ? Usage{Ending::kNotStarted, error}
                                   : Watch(workplace, child_ended, limits, child).finish();
    send(workplace.channel, &usage, sizeof usage, MSG_NOSIGNAL);
  }
  remove_folder(workplace.folder);
  _exit(0);
}

std::uint64_t size_of(int file) {
  struct stat status{};
  return fstat(file, &status) == 0 ? status.st_size : 0;
}

void remove_folder(const std::filesystem::path& folder) noexcept {
  namespace fs = std::filesystem;
  std::error_code error;
  const auto unlock = [&](const fs::path& path) {
    if (is_directory(symlink_status(path, error))) permissions(path, fs::perms::owner_all, error);
  };
  unlock(folder);
  // The walk enters a folder only after it has shown it, and so finds it unlocked.
  for (fs::recursive_directory_iterator entry(folder, error); entry != end(entry);
       entry.increment(error)) {
    unlock(entry->path());
  }
  remove_all(folder, error);
}

}  // namespace accrue::platform
