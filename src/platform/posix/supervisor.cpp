#include "platform/posix/supervisor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <span>
#include <tuple>

#include "platform/posix/variant.hpp"

extern char** environ;

namespace accrue::platform {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

/// How often the output is measured, and how often the processes are, which costs more.
constexpr int kOutputCheckMs = 10;
constexpr auto kCensusEvery = std::chrono::milliseconds(50);

void set_soft_limit(decltype(RLIMIT_CORE) resource, rlim_t value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(value, limit.rlim_max);
  setrlimit(resource, &limit);
}

/// The pipe that gets a byte whenever a child ends.
std::array<int, 2> child_ended_pipe;

/// Gives the end to read.
int hear_of_ended_children() {
  if (pipe(child_ended_pipe.data()) != 0) return -1;  // They are still noticed, a moment later.
  for (const int end : child_ended_pipe) {
    fcntl(end, F_SETFD, FD_CLOEXEC);
    fcntl(end, F_SETFL, O_NONBLOCK);
  }
  struct sigaction action{};
  action.sa_flags = SA_RESTART;
  action.sa_handler = [](int /*signal*/) {
    const int error = errno;
    std::ignore = write(child_ended_pipe[1], "", 1);
    errno = error;
  };
  sigaction(SIGCHLD, &action, nullptr);
  return child_ended_pipe[0];
}

/// The variables that are `given`, and those of ours that have other names.
std::vector<char*> environment_with(std::span<char*> given) {
  std::vector<char*> variables(given.begin(), given.end());
  for (char** ours = environ; *ours != nullptr; ++ours) {
    const std::string_view name(*ours, std::strcspn(*ours, "=") + 1);
    if (std::ranges::none_of(given,
                             [&](std::string_view other) { return other.starts_with(name); }))
      variables.push_back(*ours);
  }
  variables.push_back(nullptr);
  return variables;
}

/// `text` is the request's. Returns 0, or an `errno`.
int spawn(const Workplace& workplace, const RunRequest& request, std::span<char> text,
          pid_t& child) {
  std::vector<char*> words;
  for (char* word = text.data(); word <= &text.back(); word += std::strlen(word) + 1) {
    words.push_back(word);
  }
  words.push_back(nullptr);
  std::vector<char*> environment = environment_with(std::span(words).subspan(1, request.variables));
  char** const command = &words[1 + request.variables];
  if (chdir(words.front()) != 0) return errno;

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int i = 0; i < 3; ++i)
    posix_spawn_file_actions_adddup2(&actions, workplace.streams.at(i), i);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
  const int error =
      posix_spawn(&child, *command, &actions, &attributes, command, environment.data());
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
      for (char byte = 0; read(child_ended_, &byte, 1) > 0;) {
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
    peak_bytes_ = std::max(peak_bytes_, peak_bytes_of(used));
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

  /// On Linux an orphan becomes the supervisor's child, even if it has left its process group.
  void end_all() {
    kill(-child_, SIGKILL);
    if (!status_) kill(child_, SIGKILL);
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
  sigdelset(&signals, SIGCHLD);
  sigprocmask(SIG_SETMASK, &signals, nullptr);
  setsid();
  adopt_orphans();
  const int child_ended = hear_of_ended_children();

  setenv("TMPDIR", workplace.folder.c_str(), 1);
  unsetenv("FORCE_COLOR");  // Node.js would colour the numbers of an answer.
  set_soft_limit(RLIMIT_CORE, 0);
  set_soft_limit(RLIMIT_STACK, rlim_t{256} << 20);  // Judges allow deep recursion.

  const auto receive = [&](void* bytes, std::size_t size) {
    return recv(workplace.channel, bytes, size, MSG_WAITALL) == static_cast<ssize_t>(size);
  };
  for (RunRequest request{}; receive(&request, sizeof request);) {
    std::vector<char> text(request.text_bytes);
    if (!receive(text.data(), text.size())) break;
    pid_t child = 0;
    const int error = spawn(workplace, request, text, child);
    const Usage usage = error != 0 ? Usage{Ending::kNotStarted, error}
                                   : Watch(workplace, child_ended, request.limits, child).finish();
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
