#include "practice/common/fields.hpp"

#include <fmt/format.h>

#include "accrue/error.hpp"
#include "runtime/wording.hpp"

namespace accrue::practice {
namespace {

std::optional<std::string_view> next_filled_line(io::TextReader& input) {
  try {
    return input.next_filled_line();
  } catch (const InputError& error) {
    throw Complaint("input.not-text", error.what(), input.name());
  }
}

std::string signed_with_commas(std::int64_t number) {
  return (number < 0 ? "-" : "") + runtime::with_commas(std::abs(number));
}

}  // namespace

Words fault_at(const std::string& file, std::uint64_t line, const Words& fault) {
  if (file == "input") return Words("input.at", Words("input.typed"), line, fault);
  if (file == "<stdin>") return Words("input.at", Words("input.piped"), line, fault);
  return Words("input.at", file, line, fault);
}

void fail_at(const io::TextReader& input, const Words& fault) {
  throw Complaint(fault_at(input.name(), std::max<std::uint64_t>(input.line_number(), 1), fault));
}

std::string_view Fields::word() {
  if (is_done()) fail();
  return io::take_word(rest_);
}

std::int64_t Fields::number(std::string_view name, std::int64_t least, std::int64_t most) {
  const std::string_view typed = word();
  const auto value = io::parse_number<std::int64_t>(typed);
  if (value && *value >= least && *value <= most) return *value;
  fail_at(input_,
          Words(name.empty() ? "input.entry" : "input.number", name, signed_with_commas(least),
                signed_with_commas(most), runtime::quoted(typed)));
}

char Fields::letter() {
  const std::string_view typed = word();
  if (typed.size() == 1 && typed[0] >= 'a' && typed[0] <= 'z') return typed[0];
  fail_at(input_, Words("letters.query-letter", runtime::quoted(typed)));
}

void Fields::end() const {
  if (!is_done()) fail();
}

void Fields::fail() const {
  fail_at(input_, Words("input.expected", Words(form_), runtime::quoted(line_)));
}

std::string_view expect_line(io::TextReader& input, std::string_view wanted) {
  if (const auto line = next_filled_line(input)) return *line;
  throw Complaint(
      fault_at(input.name(), input.line_number() + 1, Words("input.ends-early", Words(wanted))));
}

void expect_end(io::TextReader& input, std::string_view last, std::int64_t count,
                std::string_view announcer) {
  if (const auto line = next_filled_line(input)) {
    fail_at(input, Words("input.goes-on", Words(last, count, announcer), runtime::quoted(*line)));
  }
}

}  // namespace accrue::practice
