#include <sstream>

#include "contest/common/validate.hpp"
#include "contest/problem.hpp"
#include "contest/solution/outline.hpp"
#include "fuzz.hpp"

// The first byte picks the problem, and the language in which the rest is taken for a solution.
void accrue::fuzz(std::string_view bytes, const Execution& execution) {
  if (bytes.empty()) return;
  const auto choice = static_cast<unsigned char>(bytes.front());
  bytes.remove_prefix(1);
  static_cast<void>(contest::outline_of(bytes, static_cast<contest::Syntax>(choice % 3)));

  const contest::Problem& problem = contest::problems()[choice % contest::problems().size()];
  static_cast<void>(contest::find_fault(problem, io::Input::from_memory(bytes)));

  io::TextReader input(io::Input::from_memory(bytes), execution);
  std::ostringstream out;
  Execution hurried = execution;
  hurried.on_progress = [](const Progress& progress) {
    if (progress.done > 20) throw Cancelled();
  };
  problem.solve(input, out, hurried);
}
