#include <sstream>

#include "fuzz.hpp"
#include "practice/common/outline.hpp"
#include "practice/common/validate.hpp"
#include "practice/engines/solve.hpp"

// The first byte picks the problem, and the language in which the rest is taken for a solution.
void accrue::fuzz(std::string_view bytes, const Execution& execution) {
  if (bytes.empty()) return;
  const auto choice = static_cast<unsigned char>(bytes.front());
  bytes.remove_prefix(1);
  static_cast<void>(practice::outline_of(bytes, static_cast<practice::Syntax>(choice % 6)));

  const practice::Problem& problem = practice::problems()[choice % practice::problems().size()];
  static_cast<void>(practice::find_fault(problem, io::Input::from_memory(bytes)));

  io::TextReader input(io::Input::from_memory(bytes), execution);
  std::ostringstream out;
  Execution hurried = execution;
  hurried.on_progress = [](const Progress& progress) {
    if (progress.done > 20) throw Cancelled();
  };
  solve_text(problem, input, out, hurried);
}
