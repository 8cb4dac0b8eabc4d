#pragma once

#include <optional>
#include <string>

#include "contest/problem.hpp"

namespace accrue::contest {

/// "FILE:LINE: what is wrong", unless `file` keeps the judge's limits and, byte for byte, its
/// format. Throws as `Input::read` does.
[[nodiscard]] std::optional<std::string> find_fault(const Problem& problem, io::Input file);

}  // namespace accrue::contest
