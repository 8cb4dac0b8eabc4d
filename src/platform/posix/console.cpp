#include "platform/console.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>

namespace accrue::platform {
namespace {

using Clock = std::chrono::steady_clock;

std::atomic<bool> cancel = false;
std::atomic<int> caught_signal = 0;
std::atomic<Clock::time_point> caught_at;

std::atomic<std::atomic<bool>*> tapped_flag = nullptr;
struct sigaction host_action;

[[noreturn]] void end_by_signal(int signal) {
  std::signal(signal, SIG_DFL);
  std::raise(signal);
  std::_Exit(128 + signal);
}

void on_signal(int signal) {
  // `timeout` and the like send one signal twice in a row, which is not a second request.
  if (caught_signal != 0 && Clock::now() - caught_at.load() > std::chrono::milliseconds(200)) {
    end_by_signal(signal);
  }
  caught_at = Clock::now();
  caught_signal = signal;
  cancel = true;
}

void on_tapped_interrupt(int signal) {
  host_action.sa_handler(signal);
  if (std::atomic<bool>* flag = tapped_flag) *flag = true;
}

}  // namespace

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) != 0; }

TerminalSize terminal_size(Stream stream) {
  winsize size{};
  if (ioctl(static_cast<int>(stream), TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return {};
  return {size.ws_col, size.ws_row};
}

void print_to_error(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

std::string system_locale() { return ""; }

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

std::atomic<bool>& interrupted() { return cancel; }

void end_if_interrupted() {
  if (caught_signal != 0) end_by_signal(caught_signal);
}

void fail_writes_as_errors() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

void end_by_broken_pipe() { end_by_signal(SIGPIPE); }

InterruptTap::InterruptTap(std::atomic<bool>& flag) : outer_flag_(tapped_flag.exchange(&flag)) {
  struct sigaction action{};
  sigaction(SIGINT, nullptr, &action);
  // A job that a progress callback starts finds this done.
  is_installer_ = action.sa_handler != on_tapped_interrupt && action.sa_handler != SIG_DFL &&
                  action.sa_handler != SIG_IGN && (action.sa_flags & SA_SIGINFO) == 0;
  if (!is_installer_) return;
  host_action = action;
  action.sa_handler = on_tapped_interrupt;
  sigaction(SIGINT, &action, nullptr);
}

InterruptTap::~InterruptTap() {
  struct sigaction now{};
  if (is_installer_ && sigaction(SIGINT, nullptr, &now) == 0 &&
      now.sa_handler == on_tapped_interrupt) {
    sigaction(SIGINT, &host_action, nullptr);
  }
  tapped_flag = outer_flag_;
}

}  // namespace accrue::platform
