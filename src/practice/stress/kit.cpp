#include "practice/stress/kit.hpp"

#include <filesystem>
#include <set>
#include <sstream>

#include "practice/stress/schedule.hpp"
#include "practice/text/embedded.hpp"
#include "runtime/job.hpp"

namespace accrue::practice {
namespace {

/// What the runners read: the limit, the signature, and their messages, as lines of `key=value`.
std::string settings_of(const Problem& problem, Language language) {
  constexpr std::array kSignatures{"program", "number", "grids"};
  std::string lines = fmt::format("seconds={:g}\nsignature={}\n", problem.seconds,
                                  kSignatures.at(static_cast<std::size_t>(problem.signature)));
  constexpr std::string_view kTable = "kit.";
  for (const auto& [key, words] : all_messages()) {
    if (key.starts_with(kTable))
      lines += fmt::format("{}={}\n", key.substr(kTable.size()), words.in(language));
  }
  return lines;
}

void add_tools(const Problem& problem, Language language, KitFiles& files) {
  std::ostringstream text;
  Page page(text, language, false);
  if (problem.is_in_course()) write_statement(problem, page);
  page.heading("statement.kit-heading");
  page.say("statement.kit");
  files["statement.txt"] = text.str();
  files["tools/settings.txt"] = settings_of(problem, language);
  for (const EmbeddedFile& runner : kit_runners()) files[std::string(runner.name)] = runner.text;
  for (const EmbeddedFile& driver : driver_files()) {
    if (problem.signature != Signature::kProgram)
      files["tools/" + std::string(driver.name)] = driver.text;
  }
}

}  // namespace

Kit make_kit(const Problem& problem, const StressPlan& plan, Language language,
             const Execution& execution) {
  if (problem.check) throw Complaint("own.no-kit");
  runtime::Job job(execution, "this kit");
  KitFiles files;
  add_tools(problem, language, files);

  std::set<std::size_t> inputs;
  const auto add_case = [&](std::string_view kind, const Instance& instance) {
    job.report({"case", inputs.size(), plan.total()});
    std::string input = instance.input();
    if (!inputs.insert(std::hash<std::string>()(input)).second) return;
    const std::string stem =
        fmt::format("test/{:0{}}-{}", inputs.size(), std::to_string(plan.total()).size(), kind);
    job.budget().acquire(2 * input.size());
    files[stem + ".in"] = std::move(input);
    files[stem + ".out"] = instance.answer();
  };
  for (const auto& [name, instance] : plan.given)
    add_case(std::filesystem::path(name).stem().string(), *instance);
  runtime::Random random(plan.seed);
  for (const auto& [family, turn] : schedule_of(plan.cases)) {
    add_case(kFamilyNames.at(static_cast<std::size_t>(family)),
             *problem.make_case(family, turn, random));
  }
  return {std::move(files), inputs.size()};
}

}  // namespace accrue::practice
