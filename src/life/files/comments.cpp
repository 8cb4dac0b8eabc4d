#include "life/files/comments.hpp"

#include <algorithm>
#include <cstdint>

#include "io/text.hpp"

namespace accrue::life {
namespace {

bool take_prefix(std::string_view& text, std::string_view prefix) {
  const bool found = io::equal_ignoring_case(text.substr(0, prefix.size()), prefix);
  if (found) text.remove_prefix(prefix.size());
  return found;
}

/// Takes one piece of markup off the front of `line`, if there is one.
bool take_opening_markup(std::string_view& line) {
  std::string_view text = io::trim(line);
  if (text.starts_with('`') || text.starts_with("~~~")) {
    const std::size_t marks = std::min(text.find_first_not_of(text.front()), text.size());
    text.remove_prefix(marks);
    const bool names_a_language = marks >= 3 && text.find_first_of("=$!#_.") > text.size();
    if (names_a_language) text = {};
  } else if (text.find(']') < text.size() && take_prefix(text, "[code")) {
    text.remove_prefix(text.find(']') + 1);
  } else if (!take_prefix(text, "code: select all") && !take_prefix(text, "code:")) {
    return false;
  }
  line = text;
  return true;
}

bool take_closing_markup(std::string_view& line) {
  constexpr std::string_view kTag = "[/code]";
  const std::string_view text = io::trim(line);
  if (text.empty() || text.front() == '#' || text.front() == '!') return false;
  const std::string_view last = text.substr(text.size() - std::min(text.size(), kTag.size()));
  const std::size_t length = text.back() == '`'                    ? 1
                             : io::equal_ignoring_case(last, kTag) ? kTag.size()
                                                                   : 0;
  if (length > 0) line = line.substr(0, text.data() - line.data() + text.size() - length);
  return length > 0;
}

/// Takes a tag such as "#C" off the front of `line`, with the one space after it.
bool take_tag(std::string_view& line, std::string_view tag) {
  if (std::string_view rest = line; !io::equal_ignoring_case(io::take_word(rest), tag))
    return false;
  line.remove_prefix(std::min(line.size(), tag.size() + 1));
  return true;
}

}  // namespace

std::string_view prose_before_code(std::string_view line) {
  const std::size_t tag = line.find('[');
  if (tag > line.size() || line.find_first_of("#![") == line.find_first_not_of("> \t")) return {};
  return io::equal_ignoring_case(line.substr(tag, 6), "[code]") ? line.substr(0, tag) : "";
}

std::optional<std::string_view> without_markup(std::string_view line) {
  line.remove_prefix(prose_before_code(line).size());
  if (is_plainly_unmarked(line)) return line;
  while (take_prefix(line, "> ") || take_prefix(line, ">")) {
  }
  bool had_markup = false;
  while (take_opening_markup(line) || take_closing_markup(line)) had_markup = true;
  if (had_markup && io::trim(line).empty()) return std::nullopt;
  return line;
}

std::optional<std::string_view> comment_value(std::string_view line, std::string_view key) {
  if (line.starts_with('!') || line.starts_with('#')) line = io::trim(line.substr(1));
  if (!take_prefix(line, key)) return std::nullopt;
  line = io::trim(line);
  if (line.find_first_of(":=") != 0) return std::nullopt;
  return io::trim(line.substr(1));
}

std::optional<std::string_view> stated_rule(std::string_view line) {
  const auto rule = take_tag(line, "#r") ? io::trim(line) : comment_value(line, "rule");
  // Some programs keep a position after "#R".
  return rule && !rule->empty() && !is_coordinate_pair(*rule) ? rule : std::nullopt;
}

bool states_numbering(std::string_view line) { return line.starts_with("#CLL state-numbering"); }

bool is_coordinate_pair(std::string_view line) {
  const auto is_number = [&] { return io::parse_number<std::int64_t>(io::take_word(line)); };
  return is_number() && is_number() && line.empty();
}

std::string as_rle_comment(std::string_view line) {
  if (line.starts_with("!#C ")) line.remove_prefix(1);
  const bool is_one = line.starts_with('#') && line.substr(1).find_first_of("CcNO") == 0;
  if (is_one && !line.starts_with("#CXRLE") && !states_numbering(line)) return std::string(line);
  if (!take_prefix(line, "!") && !take_tag(line, "#D") && !take_tag(line, "#")) {
    take_prefix(line, "#");
  }
  if (take_prefix(line, "name: ")) return "#N " + std::string(line);
  if (take_prefix(line, "author: ")) return "#O " + std::string(line);
  return line.empty() ? "#C" : "#C " + std::string(line);
}

std::string as_prose(std::string_view rle_comment) {
  if (take_tag(rle_comment, "#N")) return "Name: " + std::string(rle_comment);
  if (take_tag(rle_comment, "#O")) return "Author: " + std::string(rle_comment);
  if (!take_tag(rle_comment, "#C")) rle_comment.remove_prefix(1);
  return std::string(rle_comment);
}

}  // namespace accrue::life
