#pragma once

#include <string_view>

namespace accrue::practice {

/// The mistake of a table whose rows are all one list. Any problem may have it, with one hint.
inline constexpr std::string_view kSharedRows = "shared-rows";

/// Whether a source has Python's `[[0] * m] * n` or JavaScript's `fill(new Array(m))`.
[[nodiscard]] bool repeats_one_row(std::string_view source);

}  // namespace accrue::practice
