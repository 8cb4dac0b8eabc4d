#pragma once

#include <optional>
#include <string>

#include "contest/problem.hpp"

namespace accrue::contest {

/// "FILE:LINE: what is wrong", unless `file` keeps the judge's limits and, byte for byte, its
/// format. Throws as `InputFile::read` does.
[[nodiscard]] std::optional<std::string> find_fault(const Problem& problem, io::InputFile file);

}  // namespace accrue::contest
