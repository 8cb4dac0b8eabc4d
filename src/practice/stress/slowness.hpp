#pragma once

#include <functional>
#include <optional>

#include "practice/stress/trial.hpp"

namespace accrue::practice {

/// Runs the solution on a case. Nothing if that input has been tried.
using TryCase = std::function<std::optional<Trial>(const InstancePtr&)>;

/// For a solution that ran out of time on a large case: runs it on ever larger worst cases, and
/// says how its time grows, or names the slow way of reading or writing that its source uses.
/// Nothing unless it was right wherever it finished.
[[nodiscard]] std::optional<Hint> explain_slowness(const Problem& problem, std::string_view source,
                                                   double startup_seconds, const TryCase& try_case);

}  // namespace accrue::practice
