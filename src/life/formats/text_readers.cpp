// The formats that spell out every cell: plain text, Life 1.05 and Life 1.06.

#include <algorithm>

#include "accrue/error.hpp"
#include "io/text.hpp"
#include "life/formats/draft.hpp"
#include "runtime/wording.hpp"

namespace accrue::life {
namespace {

constexpr std::string_view kAlive = "Oo*";

/// Adds a row such as ".OO." that starts at `at`.
void add_row(Draft& draft, std::string_view row, Offset at) {
  if (const std::size_t odd = row.find_first_not_of(".Oo*"); odd < row.size()) {
    draft.reader().fail(runtime::quoted(row.substr(odd, 1)) +
                        " is not a cell; expected . or O or *");
  }
  for (std::size_t begin = row.find_first_of(kAlive); begin < row.size();) {
    const std::size_t end = std::min(row.find('.', begin), row.size());
    draft.add(
        {at.dx + static_cast<std::int64_t>(begin), at.dy, static_cast<std::int64_t>(end - begin)});
    begin = row.find_first_of(kAlive, end);
  }
}

/// A comment "!Rule: ..." may hold prose, so only one with a rule's "/" or "," counts.
void read_rule_comment(Draft& draft, std::string_view text) {
  if (text.find_first_of("/,") < text.size()) draft.set_rule(text);
}

}  // namespace

void read_plain_text(Draft& draft) {
  io::TextReader& reader = draft.reader();
  Offset at;
  std::optional<std::size_t> first_indent;
  bool indents_differ = false;
  bool has_dots = false;
  while (const auto line = reader.next_line()) {
    std::string_view row = io::trim(*line);
    if (row.starts_with('!') || row.starts_with('#')) {
      const std::string_view tag = io::take_word(row);
      if (tag == "!Rule:" && !first_indent) read_rule_comment(draft, row);
      if (tag == "!Position:" && !first_indent) at = draft.position(row);
      continue;
    }
    if (!row.empty()) {
      const auto indent = static_cast<std::size_t>(row.data() - line->data());
      if (!first_indent) first_indent = indent;
      indents_differ |= indent != first_indent;
      has_dots |= row.find('.') < row.size();
    }
    add_row(draft, row, at);
    if (first_indent) ++at.dy;
  }
  if (indents_differ && !has_dots) {
    throw InputError(reader.name() + ": the rows are indented unevenly; write dead cells as dots");
  }
}

void read_life_105(Draft& draft) {
  Offset at;
  while (auto line = draft.reader().next_filled_line()) {
    if (!line->starts_with('#')) {
      add_row(draft, *line, at);
      ++at.dy;
      continue;
    }
    const std::string_view tag = io::take_word(*line);
    if (tag == "#P") at = line->empty() ? Offset{} : draft.position(*line);
    if (tag == "#R") draft.set_rule(*line);
  }
}

void read_life_106(Draft& draft) {
  while (auto line = draft.reader().next_filled_line()) {
    if (!line->starts_with('#')) {
      const Offset at = draft.position(*line);
      draft.add({at.dx, at.dy});
    } else if (io::take_word(*line) == "#R") {
      draft.set_rule(*line);
    }
  }
}

}  // namespace accrue::life
