#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace accrue::practice {

/// `output` as a judge compares it: without white space at the ends of lines or blank lines at its
/// own end, and with a newline after every line.
[[nodiscard]] std::string tidied(std::string_view output);

/// Without their line feeds. An empty text has none.
[[nodiscard]] std::vector<std::string_view> lines_of(std::string_view text);

/// Whether two outputs are the same but for their white space.
[[nodiscard]] bool differ_only_in_layout(std::string_view a, std::string_view b);

/// Whether `text` holds any of `signs`.
[[nodiscard]] bool mentions(std::string_view text, std::initializer_list<std::string_view> signs);

/// A place in a text, counted from 0.
struct Place {
  std::size_t line = 0;
  std::size_t column = 0;
};

[[nodiscard]] Place first_difference(std::string_view expected, std::string_view actual);

inline constexpr std::size_t kLinesShown = 14;

/// Some lines of `text` around `line`, short enough to read and safe to send to a terminal.
[[nodiscard]] std::string excerpt(std::string_view text, std::size_t line,
                                  std::size_t lines = kLinesShown);

/// The same, with a `^` under `place`.
[[nodiscard]] std::string marked_excerpt(std::string_view text, Place place, std::size_t lines);

/// The same of a message's first and last lines.
[[nodiscard]] std::string excerpt_of_ends(std::string_view text, std::size_t lines = kLinesShown);

}  // namespace accrue::practice
