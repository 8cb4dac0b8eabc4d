#include "practice/common/validate.hpp"

#include <algorithm>

#include "io/text.hpp"
#include "practice/common/fields.hpp"
#include "runtime/wording.hpp"

namespace accrue::practice {
namespace {

/// More than twice the longest valid input, so a longer file has a fault within these bytes.
constexpr std::size_t kBytesToCheck = std::size_t{24} << 20;

/// A peek makes room for all that it asks for, and most files are short.
constexpr std::size_t kFewBytes = std::size_t{16} << 10;

/// Says why `text` is not `exact` from the byte `at` on. They hold the same case.
Words layout_fault(std::string_view text, std::string_view exact, std::size_t at) {
  if (text.starts_with("\xef\xbb\xbf")) return Words("input.byte-order-mark");
  if (at == text.size()) return Words("input.last-newline");
  if (text[at] == '\r') return Words("input.carriage-return");
  if (text[at] == '\n' || at == exact.size()) return Words("input.blank-line");
  if (text.substr(at).starts_with(io::kNoBreakSpace)) return Words("input.no-break-space");
  const std::size_t start = text.substr(0, at).rfind('\n') + 1;
  const std::string_view line = text.substr(start, text.find('\n', at) - start);
  const char* fault =
      text[at] == '-' && exact[at] == '0' ? "input.minus-zero" : "input.leading-zero";
  if (io::is_space(text[at])) fault = text[at] == ' ' ? "input.stray-space" : "input.tab";
  return Words("input.layout", Words(fault), at - start + 1, runtime::quoted(line));
}

}  // namespace

std::optional<Words> find_fault(const Problem& problem, io::Input file) {
  std::string_view text = file.peek(kFewBytes);
  if (text.size() >= kFewBytes) text = file.peek(kBytesToCheck);
  try {
    io::TextReader input(io::Input::from_memory(text, file.name()));
    const std::string exact = problem.read(input, Bounds::kJudge, {})->input();
    if (text == exact) return std::nullopt;
    const auto differing = std::ranges::mismatch(text, exact).in1;
    return fault_at(file.name(), std::count(text.begin(), differing, '\n') + 1,
                    layout_fault(text, exact, differing - text.begin()));
  } catch (const Complaint& fault) {
    return fault.words;
  }
}

}  // namespace accrue::practice
