// What surrounds the cells in a pattern's file: comments, and the markup of forums.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace accrue::life {

/// A quick test that most lines of cells pass. Such a line needs no trimming, and has no markup
/// at its ends.
[[nodiscard]] constexpr bool is_plainly_unmarked(std::string_view line) {
  const auto is_plain = [](char end) {
    return (end > ' ' && end <= '9') || end == 'b' || end == 'o';
  };
  return !line.empty() && is_plain(line.front()) && is_plain(line.back());
}

/// What stands before a [code] tag in the middle of a line. Empty if there is no such tag.
[[nodiscard]] std::string_view prose_before_code(std::string_view line);

/// A line without that prose, its code fences, [code] tags, "Code: Select all" and marks of
/// quotation. Nothing, if it was only a fence or a tag.
[[nodiscard]] std::optional<std::string_view> without_markup(std::string_view line);

/// The value in a trimmed line such as "!Rule: B3/S23" or "rule = B3/S23", if it has this key.
[[nodiscard]] std::optional<std::string_view> comment_value(std::string_view line,
                                                            std::string_view key);

/// The rule that a trimmed line such as "#R 23/3" or "!Rule: Life" gives, if it is meant as one.
[[nodiscard]] std::optional<std::string_view> stated_rule(std::string_view line);

/// Whether a trimmed line is lifelib's note on how the states are numbered.
[[nodiscard]] bool states_numbering(std::string_view line);

/// Whether a trimmed line is two whole numbers.
[[nodiscard]] bool is_coordinate_pair(std::string_view line);

/// A trimmed comment of any format, or a line of prose, as a comment of RLE and macrocell files.
[[nodiscard]] std::string as_rle_comment(std::string_view line);

/// The way back, for the formats whose comments have no kinds: "#N Glider" is "Name: Glider".
[[nodiscard]] std::string as_prose(std::string_view rle_comment);

}  // namespace accrue::life
