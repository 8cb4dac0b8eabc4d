#pragma once

#include <map>
#include <string>

#include "practice/stress/stress.hpp"

namespace accrue::practice {

/// The bytes of each file, by its path within the kit.
using KitFiles = std::map<std::string, std::string>;

/// What checks a solution on a computer that has only Java or Python.
struct Kit {
  KitFiles files;
  std::size_t cases = 0;
};

/// The statement, the plan's cases as test/NAME.in and .out, and the runners. Throws InputError for
/// a problem with a checker of its own, LimitError, and Cancelled.
[[nodiscard]] Kit make_kit(const Problem& problem, const StressPlan& plan, Language language,
                           const Execution& execution);

}  // namespace accrue::practice
