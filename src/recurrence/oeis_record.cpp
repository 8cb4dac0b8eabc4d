#include "recurrence/oeis_record.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/text.hpp"

namespace accrue::recurrence {
namespace {

struct LabelledLine {
  /// The letter after %. A line of `stripped` has none, and counts as S.
  char kind = 'S';
  std::string_view a_number;
  std::string_view rest;
};

std::optional<LabelledLine> split_labels(std::string_view text) {
  LabelledLine line;
  text = io::trim(text);
  const bool has_kind = text.size() > 1 && text.front() == '%';
  if (has_kind) {
    line.kind = text[1];
    text = io::trim(text.substr(2));
  }
  if (text.size() > 1 && text.front() == 'A' && io::is_digit(text[1])) {
    line.a_number = text.substr(0, text.find_first_not_of("0123456789", 1));
    text = io::trim(text.substr(line.a_number.size()));
  }
  if (!has_kind && line.a_number.empty()) return std::nullopt;
  line.rest = text.starts_with(',') ? text.substr(1) : text;
  return line;
}

}  // namespace

bool OeisRecord::is_next(io::TextReader& reader) {
  constexpr std::size_t kPreamble = 4096;
  const std::string start = io::with_plain_spaces(reader.peek(kPreamble).substr(0, kPreamble));
  return std::ranges::any_of(io::split(start, '\n'), [](std::string_view text) {
    const auto line = split_labels(text);
    return line && line->kind == 'S';
  });
}

std::optional<std::string> OeisRecord::next_terms() {
  while (const auto written = reader_.next_filled_line()) {
    const std::string text = io::with_plain_spaces(*written);
    const auto line = split_labels(text);
    if (!line) {
      if (!io::is_digit(text.front()) && text.front() != '-' && text.front() != ',') continue;
      reader_.fail(
          "these terms have no label, as the other lines of an OEIS entry do; join them to the "
          "line before");
    }
    if (a_number_.empty()) a_number_ = line->a_number;
    if (!line->a_number.empty() && line->a_number != a_number_) {
      reader_.fail(
          fmt::format("{} follows {}; give one sequence at a time", line->a_number, a_number_));
    }
    if (line->kind >= 'S' && line->kind <= 'U') return std::string(line->rest);
    if (line->kind == 'V')
      reader_.fail("this old entry keeps its signs in %V, %W and %X; give only their terms");
    if (line->kind != 'O') continue;
    const auto offset =
        io::parse_number<std::int32_t>(io::trim(line->rest.substr(0, line->rest.find(','))));
    if (!offset) reader_.fail("%O should start with the index of the first term");
    first_index_ = *offset;
  }
  return std::nullopt;
}

}  // namespace accrue::recurrence
