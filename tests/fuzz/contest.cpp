#include <sstream>

#include "contest/problem.hpp"
#include "fuzz.hpp"

// The first byte picks the problem.
void accrue::fuzz(std::string_view bytes, const Execution& execution) {
  if (bytes.empty()) return;
  const auto problems = contest::problems();
  io::TextReader input(io::InputFile::from_memory(bytes.substr(1)), execution);
  std::ostringstream out;
  Execution hurried = execution;
  hurried.on_progress = [](const Progress& progress) {
    if (progress.done > 20) throw Cancelled();
  };
  problems[static_cast<unsigned char>(bytes.front()) % problems.size()].solve(input, out, hurried);
}
