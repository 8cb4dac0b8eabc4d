// What the browser page does: judge a function in its own process, with no file and no engine's
// outer part linked in.

#include "practice/stress/stress.hpp"

int main() {
  using namespace accrue::practice;
  const Candidate zero{[](std::string_view, const RunLimits&) { return Run{.output = "0\n"}; }};
  const StressResult result = stress(find_problem("window"), {}, zero, {});
  return result.verdict == Verdict::kWrongAnswer ? 0 : 1;
}
