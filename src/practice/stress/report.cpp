#include "practice/stress/report.hpp"

#include "io/text.hpp"
#include "practice/text/output.hpp"
#include "runtime/wording.hpp"

namespace accrue::practice {
namespace {

Place place_of_failure(const Trial& trial) {
  return trial.run.usage.succeeded() ? first_difference(trial.expected, trial.printed) : Place{};
}

void write_failure(const StressResult& result, const StressPlan& plan, Page& page) {
  const Trial& trial = *result.failure;
  const Words origin = result.cases <= plan.given.size()
                           ? Words("report.given", runtime::printable(result.origin))
                           : Words("report.generated", name_of_family(result.origin), plan.seed);
  page.say("report.failed", result.cases, plan.total(), origin,
           result.shrink_runs == 0 ? Words() : Words("report.shrunk", result.shrink_runs),
           what_happened(trial, plan));
  const std::size_t line = place_of_failure(trial).line;
  show_text("report.input", excerpt(trial.input, 0), page);
  show_text("report.expected", excerpt(trial.expected, line), page);
  if (!trial.is_sanitized) show_text("report.printed", excerpt(trial.printed, line), page);
  if (!result.messages.empty()) show_text("report.errors", excerpt_of_ends(result.messages), page);
  write_source_notes(result, page);
  const std::size_t first = std::min<std::size_t>(result.hint ? 0 : 1, result.conditions.size());
  for (const Condition& condition : std::span(result.conditions).subspan(first))
    page.say("report.condition", condition.words);
  if (result.subtask_points > 0) page.say("report.subtask", result.subtask_points);
}

}  // namespace

Words name_of(Verdict verdict) {
  constexpr std::array kNames{"report.passed",     "report.wrong-answer", "report.crash",
                              "report.time-limit", "report.memory-limit", "report.compile-error"};
  return Words(kNames.at(static_cast<std::size_t>(verdict)));
}

Words name_of_family(std::string_view family) { return Words("family." + std::string(family)); }

void show_text(std::string_view title, const std::string& text, Page& page) {
  page.heading(title);
  page.show(io::trim(text).empty() ? Words("report.nothing").in(page.language()) : text);
}

void write_source_notes(const StressResult& result, Page& page) {
  if (result.line) {
    page.heading("report.line", result.line->number);
    page.show(excerpt(result.line->text, 0));
  }
  if (!result.failure || result.warnings.empty()) return;
  std::string lines;
  for (const std::string& warning : result.warnings) lines += excerpt(warning, 0);
  show_text("report.warnings", lines, page);
}

void write_usage(const StressResult& result, const StressPlan& plan, Page& page) {
  page.say("report.usage", fmt::format("{:.2f}", result.slowest_seconds),
           fmt::format("{:g}", plan.seconds), runtime::format_size(result.peak_bytes));
}

Words what_happened(const Trial& trial, const StressPlan& plan) {
  const Usage& usage = trial.run.usage;
  if (trial.is_sanitized) return Words("report.bad-access");
  if (trial.verdict == Verdict::kMemoryLimit)
    return Words("report.too-large", runtime::format_size(plan.memory_bytes));
  switch (usage.ending) {
    case Ending::kTime: return Words("report.too-slow", fmt::format("{:g}", plan.seconds));
    case Ending::kOutput: return Words("report.too-much-output");
    case Ending::kSignalled:
      return Words("report.signalled", usage.code, platform::signal_name(usage.code));
    default: break;
  }
  if (usage.code != 0) return Words("report.exited", usage.code);
  if (differ_only_in_layout(trial.expected, trial.run.output)) return Words("report.layout");
  const Place place = place_of_failure(trial);
  return Words("report.differs", place.line + 1, place.column + 1);
}

void write_report(const StressResult& result, const StressPlan& plan, Page& page) {
  page.heading("report.verdict", name_of(result.verdict));
  if (result.hint) {
    page.heading("report.hint", result.hint->words);
  } else if (!result.conditions.empty()) {
    page.heading("report.condition", result.conditions.front().words);
  }
  if (result.verdict == Verdict::kCompileError) {
    if (!result.messages.empty()) page.show(excerpt_of_ends(result.messages));
    return;
  }
  if (result.failure) {
    write_failure(result, plan, page);
  } else {
    page.say(plan.is_replay() ? "report.all-given-right" : "report.all-right", result.cases,
             plan.seed);
  }
  write_usage(result, plan, page);
}

void explain_failure(const Trial& trial, Page& page) {
  const Place place = place_of_failure(trial);
  trial.instance->explain(trial.instance->focus_on(place.line, place.column), page);
}

}  // namespace accrue::practice
