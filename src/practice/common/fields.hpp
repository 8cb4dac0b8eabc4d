#pragma once

#include <cstdint>
#include <string_view>

#include "io/text.hpp"
#include "io/text_reader.hpp"
#include "practice/common/numbers.hpp"
#include "practice/problem.hpp"
#include "runtime/memory_budget.hpp"

namespace accrue::practice {

/// "FILE:LINE: `fault`". Korean spells the line out, and translates the name of what is no file.
[[nodiscard]] Words fault_at(const std::string& file, std::uint64_t line, const Words& fault);

/// Throws InputError "FILE:LINE: `fault`" for the line last read.
[[noreturn]] void fail_at(const io::TextReader& input, const Words& fault);

/// The next line that is not blank. Throws InputError if the file ends before what the message
/// `wanted` names.
[[nodiscard]] std::string_view expect_line(io::TextReader& input, std::string_view wanted);

/// Throws InputError if the file goes on after what the message `last` names. Most runs never word
/// it, and so never read the tables of messages.
void expect_end(io::TextReader& input, std::string_view last, std::int64_t count = 0,
                std::string_view announcer = "");

/// The judge's limit, or else ours.
[[nodiscard]] constexpr std::int64_t at_most(Bounds bounds, std::int64_t judge) {
  return bounds == Bounds::kJudge ? judge : kOurLimit;
}

/// The judge's values, or else any of either sign within our limit.
[[nodiscard]] constexpr Values within(Bounds bounds, Values judge) {
  return bounds == Bounds::kJudge ? judge : kOurValues;
}

/// The words of the next line that is not blank. Errors name the file and the line.
class Fields {
 public:
  /// The message `form` says what the line should hold, such as "N M T".
  Fields(io::TextReader& input, std::string_view form)
      : input_(input), form_(form), line_(expect_line(input, form)), rest_(line_) {}

  [[nodiscard]] std::int64_t number(std::string_view name, std::int64_t least, std::int64_t most);
  /// One of a to z.
  [[nodiscard]] char letter();

  [[nodiscard]] bool is_done() const { return rest_.empty(); }
  /// Throws InputError if a word is left.
  void end() const;

 private:
  std::string_view word();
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

}  // namespace accrue::practice
