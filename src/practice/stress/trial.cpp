#include "practice/stress/trial.hpp"

#include "practice/stress/symptoms.hpp"
#include "practice/text/output.hpp"

namespace accrue::practice {
namespace {

Verdict verdict_on(const Problem& problem, const Trial& trial) {
  const Usage& usage = trial.run.usage;
  // The checking build is slow and large, and may fail to start, so only its report counts.
  if (trial.is_sanitized)
    return reports_bad_access(trial.run.errors) ? Verdict::kCrash : Verdict::kPassed;
  if (usage.ending == Ending::kTime) return Verdict::kTimeLimit;
  if (usage.ending == Ending::kMemory) return Verdict::kMemoryLimit;
  if (usage.ending == Ending::kOutput) return Verdict::kWrongAnswer;
  if (!usage.succeeded())
    return reports_no_memory(trial.run.errors) ? Verdict::kMemoryLimit : Verdict::kCrash;
  const bool is_right =
      trial.printed == trial.expected ||
      (problem.check && problem.check(trial.input, trial.run.output, trial.expected));
  return is_right ? Verdict::kPassed : Verdict::kWrongAnswer;
}

}  // namespace

void judge(const Problem& problem, Trial& trial) {
  trial.printed = tidied(trial.run.output);
  trial.verdict = verdict_on(problem, trial);
}

}  // namespace accrue::practice
