#include "cli/terminal.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

namespace accrue::cli {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace

bool use_colour() {
  return is_terminal(Stream::kOutput) && environment("NO_COLOR").empty() &&
         environment("TERM") != "dumb";
}

void print_remark(std::string_view remark) {
  std::string line = "accrue: " + std::string(remark);
  std::ranges::replace_if(line, [](unsigned char c) { return c < ' '; }, '?');
  print_to_error(line + '\n');
}

}  // namespace accrue::cli
