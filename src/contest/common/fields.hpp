#pragma once

#include <cstdint>
#include <string_view>

#include "io/text_reader.hpp"

namespace accrue::contest {

/// The words of the next line that is not blank. Errors name the file and the line.
class Fields {
 public:
  /// `form` is what the line should hold, such as "N M T". It must outlive the object.
  Fields(io::TextReader& input, std::string_view form);

  [[nodiscard]] std::string_view word();
  [[nodiscard]] std::uint64_t number(std::string_view name, std::uint64_t least,
                                     std::uint64_t most);
  /// Throws InputError if a word is left.
  void end();

 private:
  [[noreturn]] void fail() const;

  io::TextReader& input_;
  std::string_view form_;
  std::string_view line_;
  std::string_view rest_;
};

/// The next line that is not blank. Throws InputError if the file ends before `wanted`.
[[nodiscard]] std::string_view expect_line(io::TextReader& input, std::string_view wanted);

/// Throws InputError if the file goes on after `last`.
void expect_end(io::TextReader& input, std::string_view last);

}  // namespace accrue::contest
