#pragma once

#include <ostream>
#include <span>
#include <string_view>

#include "accrue/execution.hpp"
#include "io/text_reader.hpp"

namespace accrue::contest {

/// A contest problem. Each has a folder of its own, and a line in problems.cpp.
struct Problem {
  std::string_view name;
  /// Its number at the judge, which serves as a second name.
  std::string_view number;
  /// Reads a case, which may pass the judge's limits, and writes its answer.
  /// Throws InputError with file and line, before it writes anything.
  void (*solve)(io::TextReader& input, std::ostream& out, const Execution& execution);
};

[[nodiscard]] std::span<const Problem> problems();

/// By name or number. Throws InputError.
[[nodiscard]] const Problem& find_problem(std::string_view name);

}  // namespace accrue::contest
