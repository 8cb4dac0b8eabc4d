// The terminal, and the signals by which a user or a scheduler stops a process.
#pragma once

#include <atomic>
#include <string>
#include <string_view>

namespace accrue::platform {

enum class Stream { kInput = 0, kOutput = 1, kError = 2 };

[[nodiscard]] bool is_terminal(Stream stream);

struct TerminalSize {
  int columns = 80;
  int rows = 24;
};

[[nodiscard]] TerminalSize terminal_size(Stream stream);

/// Writes to standard error at once and in one piece. A failure is ignored.
void print_to_error(std::string_view text);

/// The locale that the user chose outside the environment's variables, such as "ko-KR". Empty where
/// those are the only way.
[[nodiscard]] std::string system_locale();

/// From now on Ctrl-C, SIGTERM and SIGHUP set `interrupted()` instead of ending the process,
/// for commands that have something to save or remove first. A second Ctrl-C ends it at once.
void catch_interrupts();

/// The flag that those signals set.
[[nodiscard]] std::atomic<bool>& interrupted();

/// If a signal was caught, ends the process by it, so that the shell sees the true cause.
void end_if_interrupted();

/// From now on a closed pipe, or a file past its limit, fails a write instead of ending the
/// process.
void fail_writes_as_errors();

/// Ends the process quietly, as a write to a closed pipe would have.
[[noreturn]] void end_by_broken_pipe();

[[nodiscard]] bool is_main_thread();

/// While one lives on the main thread, Ctrl-C also sets a flag. The handler that the host of this
/// library has installed, such as Python's, still hears of it.
class InterruptTap {
 public:
  explicit InterruptTap(std::atomic<bool>& flag);
  InterruptTap(const InterruptTap&) = delete;
  InterruptTap& operator=(const InterruptTap&) = delete;
  ~InterruptTap();

 private:
  std::atomic<bool>* outer_flag_;
  bool is_installer_ = false;
};

}  // namespace accrue::platform
