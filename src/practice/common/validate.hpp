#pragma once

#include <optional>

#include "practice/problem.hpp"

namespace accrue::practice {

/// "FILE:LINE: what is wrong", unless `file` keeps the judge's limits and, byte for byte, its
/// format. Throws as `Input::read` does.
[[nodiscard]] std::optional<Words> find_fault(const Problem& problem, io::Input file);

}  // namespace accrue::practice
