#include "contest/common/validate.hpp"

#include <algorithm>

#include "accrue/error.hpp"
#include "io/text.hpp"
#include "runtime/wording.hpp"

namespace accrue::contest {
namespace {

/// More than twice the longest valid input, so a longer file has a fault within these bytes.
constexpr std::size_t kBytesToCheck = std::size_t{8} << 20;

/// Says why `text` is not `exact` from the byte `at` on. They hold the same case.
std::string layout_fault(std::string_view text, std::string_view exact, std::size_t at) {
  if (text.starts_with("\xef\xbb\xbf")) return "the file starts with a byte order mark";
  if (at == text.size()) return "the last line must end with a newline";
  if (text[at] == '\r') return "a line must end with LF alone, not with CR or CRLF";
  if (text[at] == '\n' || at == exact.size()) return "a blank line is not allowed";
  if (text.substr(at).starts_with(io::kNoBreakSpace)) return "a no-break space is not allowed";
  const std::size_t start = text.substr(0, at).rfind('\n') + 1;
  const std::string_view line = text.substr(start, text.find('\n', at) - start);
  const char* fault = "a leading zero";
  if (io::is_space(text[at])) fault = text[at] == ' ' ? "a stray space" : "a tab or the like";
  return fmt::format("there is {} at column {} of {}", fault, at - start + 1,
                     runtime::quoted(line));
}

}  // namespace

std::optional<std::string> find_fault(const Problem& problem, io::Input file) {
  const std::string_view text = file.peek(kBytesToCheck);
  try {
    io::TextReader input(io::Input::from_memory(text, file.name()));
    const std::string exact = problem.read(input, Bounds::kJudge, {})->input();
    if (text == exact) return std::nullopt;
    const auto differing = std::ranges::mismatch(text, exact).in1;
    return fmt::format("{}:{}: {}", file.name(), std::count(text.begin(), differing, '\n') + 1,
                       layout_fault(text, exact, differing - text.begin()));
  } catch (const InputError& fault) {
    return fault.what();
  }
}

}  // namespace accrue::contest
