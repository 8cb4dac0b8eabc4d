#include "practice/text/output.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/text.hpp"
#include "runtime/wording.hpp"

namespace accrue::practice {
namespace {

constexpr std::size_t kBytesShown = 160;

std::string readable_line(std::string_view line) {
  if (line.ends_with('\r')) line.remove_suffix(1);
  std::size_t cut = std::min(line.size(), kBytesShown);
  while (cut > 0 && cut < line.size() && (line[cut] & 0xc0) == 0x80) --cut;  // Inside a character.
  std::string shown(line.substr(0, cut));
  std::ranges::replace_if(
      shown, [](unsigned char c) { return (c < ' ' && c != '\t') || c == 127; }, '?');
  if (cut < line.size())
    shown += fmt::format(" ... (+{})", runtime::with_commas(line.size() - cut));
  return shown + '\n';
}

/// Only the lines that are `wanted`, with a count in the place of each run of others.
std::string choose_lines(const std::vector<std::string_view>& lines, const auto& wanted) {
  std::string shown;
  std::size_t skipped = 0;
  for (std::size_t at = 0; at <= lines.size(); ++at) {
    if (at < lines.size() && !wanted(at)) {
      ++skipped;
      continue;
    }
    if (skipped > 0) shown += fmt::format("... (+{})\n", runtime::with_commas(skipped));
    if (at < lines.size()) shown += readable_line(lines[at]);
    skipped = 0;
  }
  return shown;
}

}  // namespace

std::string tidied(std::string_view output) {
  std::string tidy;
  std::size_t filled = 0;
  for (std::string_view line : io::split(output, '\n')) {
    while (!line.empty() && io::is_space(line.back())) line.remove_suffix(1);
    (tidy += line) += '\n';
    if (!line.empty()) filled = tidy.size();
  }
  tidy.resize(filled);
  return tidy;
}

std::vector<std::string_view> lines_of(std::string_view text) {
  if (text.empty()) return {};
  if (text.ends_with('\n')) text.remove_suffix(1);
  return io::split(text, '\n');
}

bool differ_only_in_layout(std::string_view a, std::string_view b) {
  const auto squeezed = [](std::string_view text) {
    std::string kept(text);
    std::erase_if(kept, io::is_space);
    return kept;
  };
  return squeezed(a) == squeezed(b);
}

bool mentions(std::string_view text, std::initializer_list<std::string_view> signs) {
  return std::ranges::any_of(
      signs, [&](std::string_view sign) { return text.find(sign) != std::string_view::npos; });
}

Place first_difference(std::string_view expected, std::string_view actual) {
  const std::string_view same(expected.begin(), std::ranges::mismatch(expected, actual).in1);
  return {static_cast<std::size_t>(std::ranges::count(same, '\n')),
          same.size() - (same.rfind('\n') + 1)};
}

std::string excerpt(std::string_view text, std::size_t line, std::size_t lines) {
  const std::size_t first = line < lines ? 0 : line - lines / 2;
  return choose_lines(lines_of(text),
                      [&](std::size_t at) { return at >= first && at < first + lines; });
}

std::string marked_excerpt(std::string_view text, Place place, std::size_t lines) {
  std::size_t after = 0;
  for (std::size_t line = 0; line <= place.line && after < text.size(); ++line)
    after = std::min(text.find('\n', after), text.size() - 1) + 1;
  const std::string mark = std::string(std::min(place.column, kBytesShown + 1), ' ') + "^\n";
  return excerpt(text.substr(0, after), place.line, lines) + mark +
         excerpt(text.substr(after), 0, lines / 2);
}

std::string excerpt_of_ends(std::string_view text, std::size_t lines) {
  const auto all = lines_of(text);
  return choose_lines(all, [&](std::size_t at) { return at < lines || at + 6 >= all.size(); });
}

}  // namespace accrue::practice
