#include "practice/common/arguments.hpp"

#include <algorithm>
#include <vector>

#include "io/text.hpp"
#include "practice/text/output.hpp"

namespace accrue::practice {
namespace {

/// Each row is a line of numbers, as they were typed.
using Rows = std::vector<std::string>;

/// The lists of lists in `text`. Java's and C's braces serve as brackets too.
std::vector<Rows> grids_in(std::string_view text) {
  std::vector<Rows> grids;
  int depth = 0;
  for (const char c : text) {
    const bool opens = c == '[' || c == '{', closes = c == ']' || c == '}';
    depth += static_cast<int>(opens) - static_cast<int>(closes);
    const bool is_separator = c == ',' || io::is_space(c);
    if (depth < 0 || depth > 2 || (depth == 1 && !opens && !closes && !is_separator))
      throw Complaint("input.arguments");
    if (opens && depth == 1) grids.emplace_back();
    if (opens && depth == 2) grids.back().emplace_back();
    if (!opens && depth == 2) grids.back().back() += is_separator ? ' ' : c;
  }
  if (depth != 0 || grids.size() != 2 || grids.front().empty()) throw Complaint("input.arguments");
  return grids;
}

std::string two_grids(std::string_view text) {
  const std::vector<Rows> grids = grids_in(text);
  const Rows &board = grids.front(), &skills = grids.back();
  std::size_t columns = 0;
  for (std::string_view row = board.front(); !io::take_word(row).empty();) ++columns;
  std::string input = fmt::format("{} {}\n", board.size(), columns);
  for (const std::string& row : board) (input += row) += '\n';
  input += fmt::format("{}\n", skills.size());
  for (const std::string& row : skills) (input += row) += '\n';
  return input;
}

}  // namespace

std::string plain_input(const Problem& problem, std::string text) {
  if (problem.signature == Signature::kTwoGrids && mentions(text, {"[", "{"}))
    return two_grids(io::with_plain_spaces(text));
  if (problem.signature != Signature::kNumber) return text;
  // A table's heading, an assignment, a call, or the site's Korean for "input".
  std::string_view rest = io::trim(text);
  if (!rest.starts_with('n') && !rest.starts_with("solution") && !rest.starts_with("입력"))
    return text;
  rest.remove_prefix(std::min(rest.find_first_of("-0123456789"), rest.size()));
  std::string number(io::take_word(rest));
  std::erase_if(number, [](char c) { return c == ',' || c == ')' || c == ';'; });
  return number.empty() ? text : number + '\n';
}

}  // namespace accrue::practice
