#include "cli/interrupt.hpp"

#include <chrono>
#include <csignal>
#include <cstdlib>
#include <thread>

namespace accrue::cli {
namespace {

using Clock = std::chrono::steady_clock;

bool has_limit = false;
std::atomic<bool> cancel = false;
std::atomic<int> caught_signal = 0;
std::atomic<Clock::time_point> caught_at;

void on_signal(int signal) {
  // `timeout` and the like send one signal twice in a row, which is not a second request.
  if (caught_signal != 0 && Clock::now() - caught_at.load() > std::chrono::milliseconds(200)) {
    end_by_signal(signal);
  }
  caught_at = Clock::now();
  caught_signal = signal;
  cancel = true;
}

}  // namespace

void catch_interrupts() {
  struct sigaction action{};
  action.sa_handler = on_signal;  // Without SA_RESTART, so that a blocked read returns.
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction before{};
    sigaction(signal, &action, &before);
    if (signal == SIGHUP && before.sa_handler == SIG_IGN)
      sigaction(signal, &before, nullptr);  // nohup
  }
}

void interrupt_after(std::chrono::duration<double> limit) {
  has_limit = true;
  std::thread([limit] {
    std::this_thread::sleep_for(limit);
    cancel = true;
  }).detach();
}

bool has_time_limit() { return has_limit; }

const std::atomic<bool>& interrupted() { return cancel; }

void end_if_interrupted() {
  if (caught_signal != 0) end_by_signal(caught_signal);
}

void end_by_signal(int signal) {
  std::signal(signal, SIG_DFL);
  std::raise(signal);
  std::_Exit(128 + signal);
}

}  // namespace accrue::cli
