#pragma once

#include "practice/stress/stress.hpp"

namespace accrue::practice {

/// The English is also the verdict's name in JSON.
[[nodiscard]] Words name_of(Verdict verdict);

/// One sentence on how the run failed.
[[nodiscard]] Words what_happened(const Trial& trial, const StressPlan& plan);

/// The English is also the family's name on the command line and in JSON.
[[nodiscard]] Words name_of_family(std::string_view family);

/// A heading, and `text` or a word for its lack.
void show_text(std::string_view title, const std::string& text, Page& page);
/// The learner's own line of a crash, and the compiler's warnings if the solution failed.
void write_source_notes(const StressResult& result, Page& page);
void write_usage(const StressResult& result, const StressPlan& plan, Page& page);

/// The verdict, the most useful sentence and the failing case. It gives nothing of the method away.
void write_report(const StressResult& result, const StressPlan& plan, Page& page);

/// The textbook method on the part of a failing case where the output first goes wrong.
void explain_failure(const Trial& trial, Page& page);

}  // namespace accrue::practice
