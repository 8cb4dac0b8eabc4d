#pragma once

#include <atomic>
#include <chrono>

namespace accrue::cli {

/// From now on Ctrl-C, SIGTERM and SIGHUP cancel the running job instead of ending the process,
/// for commands that have something to save or remove first. A second Ctrl-C ends it at once.
void catch_interrupts();

/// Sets `interrupted()` once so much time has passed.
void interrupt_after(std::chrono::duration<double> limit);
[[nodiscard]] bool has_time_limit();

/// True once such a signal has come. This is the `cancel` flag of every job.
[[nodiscard]] const std::atomic<bool>& interrupted();

/// If a signal was caught, ends the process by it, so that the shell sees the true cause.
void end_if_interrupted();

/// Ends the process as if `signal` had never been caught or ignored.
[[noreturn]] void end_by_signal(int signal);

}  // namespace accrue::cli
