#include "contest/stress/report.hpp"

#include <cstring>

#include "contest/stress/output.hpp"
#include "io/text.hpp"
#include "runtime/wording.hpp"

namespace accrue::contest {
namespace {

void show_text(Words title, const std::string& text, Page& page) {
  page.heading(title);
  page.show(io::trim(text).empty() ? Words{"(nothing)", "(없음)"}.in(page.language()) : text);
}

void write_failure(const StressResult& result, const StressPlan& plan, Page& page) {
  const Trial& trial = *result.failure;
  const std::string printed = tidied(trial.run.output);
  const bool finished = trial.run.usage.succeeded();
  const Place place = finished ? first_difference(trial.expected, printed) : Place{};
  const std::string shrinking =
      result.shrink_runs == 0
          ? ""
          : Words{" Runs spent on shrinking it: {}.", " 입력을 줄이려고 {}번 더 실행했습니다."}.in(
                page.language(), result.shrink_runs);
  page.say({"Case {} of {} failed (family {}, seed {}).{}\n{}",
            "테스트 {1}개 중 {0}번째에서 실패했습니다(유형 {2}, 시드 {3}).{4}\n{5}"},
           result.cases, plan.cases, kFamilyNames.at(static_cast<std::size_t>(result.family)),
           plan.seed, shrinking, what_happened(trial, plan, page.language()));
  show_text({"Input", "입력"}, excerpt(trial.input, 0), page);
  show_text({"Expected output", "정답"}, excerpt(trial.expected, place.line), page);
  show_text({"Your output", "실제 출력"}, excerpt(printed, place.line), page);
  if (!result.messages.empty()) {
    show_text({"Standard error", "표준 오류"}, excerpt_of_ends(result.messages), page);
  }
  if (finished && !differ_only_in_layout(trial.expected, printed)) {
    trial.instance->explain(trial.instance->focus_on(place.line, place.column), page);
  }
  if (result.mistake) {
    page.heading({"Hint: {}", "힌트: {}"}, result.mistake->hint.in(page.language()));
  }
}

}  // namespace

Words name_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::kPassed: return {"passed", "통과"};
    case Verdict::kWrongAnswer: return {"wrong answer", "틀렸습니다"};
    case Verdict::kCrash: return {"crash", "런타임 에러"};
    case Verdict::kTimeLimit: return {"time limit", "시간 초과"};
    case Verdict::kCompileError: break;
  }
  return {"compile error", "컴파일 에러"};
}

std::string what_happened(const Trial& trial, const StressPlan& plan, Language language) {
  const Usage& usage = trial.run.usage;
  switch (usage.ending) {
    case Ending::kTime:
      return Words{"It did not finish in {:g} s.", "{:g}초 안에 끝나지 않았습니다."}.in(
          language, plan.seconds);
    case Ending::kOutput:
      return Words{"It passed the output limit.", "출력이 너무 많습니다(출력 초과)."}.in(language);
    case Ending::kMemory:
      return Words{"It passed the memory limit of {}.", "메모리를 {} 넘게 썼습니다(메모리 초과)."}
          .in(language, runtime::format_size(RunLimits().memory_bytes));
    case Ending::kSignalled:
      return Words{"It was ended by signal {} ({}).", "{}번 시그널({})을 받고 종료되었습니다."}.in(
          language, usage.code, strsignal(usage.code));
    default: break;
  }
  if (usage.code != 0) {
    return Words{"It exited with status {}.", "종료 코드가 0이 아닌 {}입니다."}.in(language,
                                                                                   usage.code);
  }
  if (differ_only_in_layout(trial.expected, trial.run.output)) {
    return Words{"Only the spaces or line breaks are wrong.", "공백이나 줄바꿈만 정답과 다릅니다."}
        .in(language);
  }
  const Place place = first_difference(trial.expected, tidied(trial.run.output));
  return Words{"The output first differs at line {}, column {}.",
               "출력의 {}번째 줄, {}번째 글자부터 정답과 다릅니다."}
      .in(language, place.line + 1, place.column + 1);
}

void write_report(const StressResult& result, const StressPlan& plan, Page& page) {
  page.heading({"Verdict: {}", "결과: {}"}, name_of(result.verdict).in(page.language()));
  if (result.verdict == Verdict::kCompileError) {
    page.show(excerpt_of_ends(result.messages));
    return;
  }
  if (result.failure) {
    write_failure(result, plan, page);
  } else {
    page.say({"All {} cases were right (seed {}).", "테스트 {}개를 모두 맞혔습니다(시드 {})."},
             result.cases, plan.seed);
  }
  page.say({"The slowest run took {:.2f} s of the {:g} s allowed. Peak memory was {}.",
            "가장 오래 걸린 실행은 {:.2f}초(제한 {:g}초), 최대 메모리는 {}입니다."},
           result.slowest_seconds, plan.seconds, runtime::format_size(result.peak_bytes));
}

}  // namespace accrue::contest
