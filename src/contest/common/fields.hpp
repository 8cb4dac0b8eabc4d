#pragma once

#include <cstdint>
#include <string_view>

#include "io/text.hpp"
#include "io/text_reader.hpp"

namespace accrue::contest {

/// The next line that is not blank. Throws InputError if the file ends before `wanted`.
[[nodiscard]] std::string_view expect_line(io::TextReader& input, std::string_view wanted);

/// Throws InputError if the file goes on after `last`.
void expect_end(io::TextReader& input, std::string_view last);

/// The words of the next line that is not blank. Errors name the file and the line.
/// It is inline because reading is most of the work in an input of many short lines.
class Fields {
 public:
  /// `form` is what the line should hold, such as "N M T". It must outlive the object.
  Fields(io::TextReader& input, std::string_view form)
      : input_(input), form_(form), line_(expect_line(input, form)), rest_(line_) {}

  [[nodiscard]] std::string_view word() {
    const std::string_view word = io::take_word(rest_);
    if (word.empty()) fail();
    return word;
  }

  [[nodiscard]] std::uint64_t number(std::string_view name, std::uint64_t least,
                                     std::uint64_t most) {
    // The usual number, after one space and too short to overflow, takes a single pass.
    const std::string_view text = rest_;
    std::uint64_t value = 0;
    std::size_t end = 1;
    for (; end < text.size() && io::is_digit(text[end]); ++end)
      value = 10 * value + (text[end] - '0');
    const bool is_usual =
        end > 1 && end < 20 && text[0] == ' ' && (end == text.size() || text[end] == ' ');
    if (!is_usual || value < least || value > most) return checked_number(name, least, most);
    rest_.remove_prefix(end);
    return value;
  }

  /// Throws InputError if a word is left.
  void end() {
    if (!io::take_word(rest_).empty()) fail();
  }

 private:
  std::uint64_t checked_number(std::string_view name, std::uint64_t least, std::uint64_t most);
  [[noreturn]] void fail() const;

  io::TextReader& input_;
  std::string_view form_;
  std::string_view line_;
  std::string_view rest_;
};

}  // namespace accrue::contest
