#include "contest/common/fields.hpp"

#include <fmt/format.h>

#include "accrue/error.hpp"
#include "io/text.hpp"
#include "runtime/wording.hpp"

namespace accrue::contest {

std::uint64_t Fields::checked_number(std::string_view name, std::uint64_t least,
                                     std::uint64_t most) {
  const std::string_view typed = word();
  const auto value = io::parse_number<std::uint64_t>(typed);
  if (value && *value >= least && *value <= most) return *value;
  input_.fail(fmt::format("{} must be a whole number from {} to {}, not {}", name,
                          runtime::with_commas(least), runtime::with_commas(most),
                          runtime::quoted(typed)));
}

void Fields::fail() const {
  input_.fail(fmt::format("expected {}, not {}", form_, runtime::quoted(line_)));
}

std::string_view expect_line(io::TextReader& input, std::string_view wanted) {
  if (const auto line = input.next_filled_line()) return *line;
  throw InputError(input.name(), input.line_number() + 1,
                   fmt::format("expected {}, but the file ends", wanted));
}

void expect_end(io::TextReader& input, std::string_view last) {
  if (const auto line = input.next_filled_line()) {
    input.fail(fmt::format("expected nothing after {}, not {}", last, runtime::quoted(*line)));
  }
}

}  // namespace accrue::contest
