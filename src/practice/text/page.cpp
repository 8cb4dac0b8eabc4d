#include "practice/text/page.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "io/text.hpp"

namespace accrue::practice {

void Page::show(const Table& table) {
  std::vector<std::size_t> widths;
  for (const auto& row : table) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], row[i].text.size());
  }
  std::string lines;
  for (const auto& row : table) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      lines.append(widths[i] - row[i].text.size() + (i > 0 ? 1 : 0), ' ');
      lines += tinted(row[i].text, row[i].tint);
    }
    lines += '\n';
  }
  show(lines);
}

std::string Page::tinted(std::string_view text, Tint tint) const {
  if (!colour_ || tint == Tint::kPlain) return std::string(text);
  const std::size_t end = text.find_last_not_of(' ') + 1;  // So that `block` can trim the rest.
  return fmt::format("\x1b[{}m{}\x1b[0m{}", static_cast<int>(tint), text.substr(0, end),
                     text.substr(end));
}

void Page::block(std::string_view text, std::string_view indent) {
  if (!std::exchange(is_blank_, false)) out_ << '\n';
  if (text.ends_with('\n')) text.remove_suffix(1);
  for (std::string_view line : io::split(text, '\n')) {
    while (line.ends_with(' ')) line.remove_suffix(1);
    out_ << (line.empty() ? "" : indent) << line << '\n';
  }
}

std::vector<std::int64_t> positions_to_show(std::int64_t first, std::int64_t last,
                                            std::initializer_list<std::int64_t> wanted) {
  constexpr std::int64_t kFew = 13;
  const std::int64_t margin = last - first < kFew ? kFew : 1;
  std::set<std::int64_t> near;
  for (const std::int64_t centre : wanted) {
    for (auto at = std::max(centre - margin, first); at <= std::min(centre + margin, last); ++at) {
      near.insert(at);
    }
  }
  std::vector<std::int64_t> shown;
  std::int64_t next = first;
  for (const std::int64_t at : near) {
    if (at > next) shown.push_back(at == next + 1 ? next : kGap);
    shown.push_back(at);
    next = at + 1;
  }
  if (next <= last) shown.push_back(next == last ? last : kGap);
  return shown;
}

}  // namespace accrue::practice
