#include "platform/console.hpp"

#include <array>
#include <chrono>
#include <cstdlib>

#include "platform/windows/system.hpp"

namespace accrue::platform {
namespace {

// The statuses that a shell shows elsewhere for SIGINT and SIGPIPE.
constexpr int kInterruptedStatus = 130;
constexpr int kBrokenPipeStatus = 141;

std::atomic<bool> cancel = false;
std::atomic<bool> is_caught = false;

/// Runs on a thread of its own.
BOOL WINAPI on_console_event(DWORD event) {
  static const auto first = std::chrono::steady_clock::now();
  // A program that passes an event on to its children makes it come twice, which is one request.
  if (std::chrono::steady_clock::now() - first > std::chrono::milliseconds(200)) return FALSE;
  is_caught = true;
  cancel = true;
  CancelIoEx(handle_of(Stream::kInput), nullptr);
  // When the window closes, the process lives only until this returns, or for five seconds.
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
  return TRUE;
}

}  // namespace

bool is_terminal(Stream stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != 0;
}

TerminalSize terminal_size(Stream stream) {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (GetConsoleScreenBufferInfo(handle_of(stream), &screen) == 0) return {};
  const SMALL_RECT& window = screen.srWindow;
  return {window.Right - window.Left + 1, window.Bottom - window.Top + 1};
}

// The C library would pass a console one byte at a time, which breaks up UTF-8.
void print_to_error(std::string_view text) {
  DWORD written = 0;
  WriteFile(handle_of(Stream::kError), text.data(), static_cast<DWORD>(text.size()), &written,
            nullptr);
}

std::string system_locale() {
  std::array<char, LOCALE_NAME_MAX_LENGTH> name{};
  GetLocaleInfoA(GetUserDefaultUILanguage(), LOCALE_SISO639LANGNAME, name.data(), name.size());
  return name.data();
}

void catch_interrupts() {
  [[maybe_unused]] static const BOOL is_installed = SetConsoleCtrlHandler(on_console_event, TRUE);
}

std::atomic<bool>& interrupted() { return cancel; }

void end_if_interrupted() {
  if (is_caught) ExitProcess(kInterruptedStatus);
}

void fail_writes_as_errors() {}  // They always do.

void end_by_broken_pipe() { ExitProcess(kBrokenPipeStatus); }

}  // namespace accrue::platform
