#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <vector>

#include "io/text.hpp"
#include "io/text_reader.hpp"
#include "practice/common/numbers.hpp"
#include "practice/problem.hpp"
#include "runtime/memory_budget.hpp"

namespace accrue::practice {

/// Throws InputError "FILE:LINE: `fault`" for the line last read.
[[noreturn]] void fail_at(const io::TextReader& input, const Words& fault);

/// The next line that is not blank. Throws InputError if the file ends before what the message
/// `wanted` names.
[[nodiscard]] std::string_view expect_line(io::TextReader& input, std::string_view wanted);

/// Throws InputError if the file goes on after `last`.
void expect_end(io::TextReader& input, const Words& last);

/// The judge's limit, or else ours.
[[nodiscard]] constexpr std::int64_t at_most(Bounds bounds, std::int64_t judge) {
  return bounds == Bounds::kJudge ? judge : kOurLimit;
}

/// The judge's values, or else any of either sign within our limit.
[[nodiscard]] constexpr Values within(Bounds bounds, Values judge) {
  return bounds == Bounds::kJudge ? judge : Values{-kOurLimit, kOurLimit};
}

/// The words of the next line that is not blank. Errors name the file and the line.
/// It is inline because reading is most of the work in an input of many short lines.
class Fields {
 public:
  /// The message `form` says what the line should hold, such as "N M T".
  Fields(io::TextReader& input, std::string_view form)
      : input_(input), form_(form), line_(expect_line(input, form)), rest_(line_) {}

  [[nodiscard]] std::string_view word() {
    const std::string_view word = io::take_word(rest_);
    if (word.empty()) fail();
    return word;
  }

  [[nodiscard, gnu::always_inline]] std::int64_t number(std::string_view name, std::int64_t least,
                                                        std::int64_t most) {
    // The usual number, after at most one space and too short to overflow, takes a single pass.
    const std::string_view text = rest_;
    const std::size_t begin = text.starts_with(' ') ? 1 : 0;
    std::uint64_t digits = 0;
    std::size_t end = begin;
    if (text.size() >= begin + 8) end += take_digits(text.data() + begin, digits);
    for (; end < text.size() && io::is_digit(text[end]); ++end)
      digits = 10 * digits + (text[end] - '0');
    const auto value = static_cast<std::int64_t>(digits);
    const bool is_usual = end > begin && end < 19 && (end == text.size() || text[end] == ' ');
    if (!is_usual || value < least || value > most) return checked_number(name, least, most);
    rest_.remove_prefix(end);
    return value;
  }

  /// Adds the whole line to `numbers`. It must hold `count` of them, as `announcer` has said.
  void append_row(std::string_view announcer, std::int64_t count, Values values, Numbers& numbers);

  /// Throws InputError if a word is left.
  void end() {
    if (!io::take_word(rest_).empty()) fail();
  }

 private:
  /// Reads the digits that eight bytes start with, and returns how many. It has no branch on their
  /// count, which a processor would mispredict at every number.
  static std::size_t take_digits(const char* bytes, std::uint64_t& value) {
    static_assert(std::endian::native == std::endian::little);
    constexpr std::uint64_t kEach = 0x0101'0101'0101'0101;
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, sizeof word);
    word ^= '0' * kEach;
    const int count = std::countr_zero(((word + 0x76 * kEach) | word) & (0x80 * kEach)) / 8;
    if (count == 0) return 0;
    word <<= 8 * (8 - count);  // Leading zeros come in. Then neighbours join, three times over.
    word = (10 * word + (word >> 8)) & 0x00ff'00ff'00ff'00ff;
    word = (100 * word + (word >> 16)) & 0x0000'ffff'0000'ffff;
    value = (10'000 * word + (word >> 32)) & 0xffff'ffff;
    return count;
  }

  std::int64_t checked_number(std::string_view name, std::int64_t least, std::int64_t most);
  [[noreturn]] void fail() const;

  io::TextReader& input_;
  std::string_view form_;
  std::string_view line_;
  std::string_view rest_;
};

/// What the lines of a case take, with their table of sums, counted against the memory allowed as
/// they arrive: a header that announces a billion lines proves nothing.
class Room {
 public:
  explicit Room(const Execution& execution) : budget_(execution, "this input") {}

  /// Throws LimitError unless `bytes` more fit.
  void add(std::uint64_t bytes) { reservation_.add(bytes); }

 private:
  runtime::MemoryBudget budget_;
  runtime::Reservation reservation_{budget_};
};

/// `rows` lines of `columns` numbers. A list is a grid of one row.
[[nodiscard]] Grid read_grid(io::TextReader& input, std::int64_t rows, std::int64_t columns,
                             std::string_view announcer, Values values, Room& room);

}  // namespace accrue::practice
