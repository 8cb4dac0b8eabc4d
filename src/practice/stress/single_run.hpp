#pragma once

#include <string>

#include "practice/stress/stress.hpp"

namespace accrue::practice {

/// An input that a learner chose, which need not be one that the judge could give.
struct ChosenInput {
  NamedCase given;
  /// Why the judge could not give it.
  std::optional<Words> fault{};
  /// Whether its answer is known all the same.
  bool has_answer = true;
};

/// Writes the answer to an input past the judge's limits, or throws InputError or LimitError.
using Solver = void (*)(const Problem&, io::TextReader&, std::ostream&, const Execution&);

/// Of a problem of the course. Throws InputError as `plain_input` does, and Cancelled.
[[nodiscard]] ChosenInput choose_input(const Problem& problem, const std::string& name,
                                       std::string text, Solver solve, const Execution& execution);

/// The verdict, the whole output and standard error of the one case of `plan`, with the first
/// difference marked.
void write_run(const ChosenInput& input, const StressResult& result, const StressPlan& plan,
               Page& page);

}  // namespace accrue::practice
