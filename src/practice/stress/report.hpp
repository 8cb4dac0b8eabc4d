#pragma once

#include "practice/stress/stress.hpp"

namespace accrue::practice {

/// The English is also the verdict's name in JSON.
[[nodiscard]] Words name_of(Verdict verdict);

/// One sentence on how the run failed.
[[nodiscard]] Words what_happened(const Trial& trial, const StressPlan& plan);

/// The verdict, the hint and the failing case. It gives nothing of the method away.
void write_report(const StressResult& result, const StressPlan& plan, Page& page);

/// The textbook method on the part of a failing case where the output first goes wrong.
void explain_failure(const Trial& trial, Page& page);

}  // namespace accrue::practice
