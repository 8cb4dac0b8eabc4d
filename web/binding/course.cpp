// The statements of the course, its cases and its kits.

#include "course.hpp"

#include <sstream>

#include "bridge.hpp"
#include "practice/common/arguments.hpp"
#include "practice/stress/kit.hpp"
#include "practice/stress/run.hpp"
#include "practice/stress/schedule.hpp"

namespace accrue::web {

practice::InstancePtr read_instance(const practice::Problem& problem, std::string_view input) {
  const std::string text = plain_input(problem, std::string(input));
  io::TextReader reader(io::Input::from_memory(text), in_browser());
  return problem.read(reader, practice::Bounds::kJudge, in_browser());
}

practice::Words on_page(const std::function<void(practice::Page&)>& write) {
  const auto in = [&](practice::Language language) {
    std::ostringstream text;
    practice::Page page(text, language, true);
    write(page);
    return text.str();
  };
  return practice::Words::verbatim(in(practice::Language::kEnglish),
                                   in(practice::Language::kKorean));
}

namespace {

val statements() {
  return array(practice::problems(), [](const practice::Problem& problem) {
    const bool is_function = problem.signature != practice::Signature::kProgram;
    return object({{"name", problem.name},
                   {"number", problem.number},
                   {"title", problem.words("title")},
                   {"teaches", problem.words("teaches")},
                   {"judge", problem.words("judge")},
                   {"task", problem.words("task")},
                   {"input", problem.words("input")},
                   {"output", problem.words("output")},
                   {"signatures", is_function ? problem.words("signatures") : Value(val::null())},
                   {"scriptSeconds", practice::seconds_for_script(problem.seconds)},
                   {"sample", problem.sample},
                   {"sampleAnswer", read_instance(problem, problem.sample)->answer()}});
  });
}

/// The first cases of a stress test that are short enough to copy by hand.
val small_cases(const std::string& name) {
  constexpr std::size_t kLongest = 600;
  constexpr std::uint64_t kScheduled = 60;
  const practice::Problem& problem = practice::find_problem(name);
  std::vector<std::string> inputs{std::string(problem.sample)};
  runtime::Random random(practice::StressPlan().seed);
  for (const auto& [family, turn] : practice::schedule_of(kScheduled)) {
    if (family >= practice::Family::kOverflow) break;
    std::string input = problem.make_case(family, turn, random)->input();
    if (input.size() <= kLongest && std::ranges::find(inputs, input) == inputs.end())
      inputs.push_back(std::move(input));
  }
  return array(inputs);
}

val kit_files(const std::string& name, bool in_korean, const val& on_progress) {
  const practice::Problem& problem = practice::find_problem(name);
  const practice::StressPlan plan{.given = {{"sample", read_instance(problem, problem.sample)}}};
  const auto language = in_korean ? practice::Language::kKorean : practice::Language::kEnglish;
  val files = val::object();
  for (const auto& [path, bytes] :
       make_kit(problem, plan, language, in_browser(on_progress)).files) {
    files.set(path, typed_array(std::span(reinterpret_cast<const std::uint8_t*>(bytes.data()),
                                          bytes.size())));
  }
  return files;
}

}  // namespace

EMSCRIPTEN_BINDINGS(course) {
  emscripten::function("statements", guarded<statements>);
  emscripten::function("smallCases", guarded<small_cases>);
  emscripten::function("kitFiles", guarded<kit_files>);
}

}  // namespace accrue::web
