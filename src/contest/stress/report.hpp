#pragma once

#include "contest/stress/stress.hpp"

namespace accrue::contest {

/// The English is also the verdict's name in JSON.
[[nodiscard]] Words name_of(Verdict verdict);

/// One sentence on how the run failed.
[[nodiscard]] std::string what_happened(const Trial& trial, const StressPlan& plan,
                                        Language language);

/// The verdict and, for a failing case, its input and outputs, its explanation and the hint.
void write_report(const StressResult& result, const StressPlan& plan, Page& page);

}  // namespace accrue::contest
