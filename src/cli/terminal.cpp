#include "cli/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string>

namespace accrue::cli {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) != 0; }

bool use_colour() {
  return is_terminal(Stream::kOutput) && environment("NO_COLOR").empty() &&
         environment("TERM") != "dumb";
}

TerminalSize terminal_size(Stream stream) {
  winsize size{};
  if (ioctl(static_cast<int>(stream), TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return {};
  return {size.ws_col, size.ws_row};
}

void print_to_error(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

void print_remark(std::string_view remark) {
  std::string line = "accrue: " + std::string(remark);
  std::ranges::replace_if(line, [](unsigned char c) { return c < ' '; }, '?');
  print_to_error(line + '\n');
}

}  // namespace accrue::cli
