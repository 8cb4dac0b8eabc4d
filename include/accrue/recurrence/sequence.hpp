#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <vector>

#include "accrue/execution.hpp"
#include "accrue/recurrence/integer.hpp"

namespace accrue::recurrence {

/// Terms as people write them down.
struct Sequence {
  std::vector<Integer> terms;
  /// The index that a b-file or an OEIS entry gives its first term; 0 for a plain list.
  std::int64_t first_index = 0;
};

/// Reads integers between commas, semicolons or spaces, an OEIS b-file (lines `n a(n)`), a line of
/// the OEIS's `stripped`, or an entry's lines %S, %T, %U and %O. Comments after `#`, brackets
/// around the list and a final `...` are passed over. Throws InputError "`name`:LINE: what is
/// wrong".
[[nodiscard]] Sequence parse_sequence(std::string_view text, std::string_view name = "input",
                                      const Execution& execution = {});

/// As `parse_sequence`, from a file that may be compressed; "-" is standard input. Also throws
/// IoError.
[[nodiscard]] Sequence read_sequence(const std::filesystem::path& path,
                                     const Execution& execution = {});

}  // namespace accrue::recurrence
