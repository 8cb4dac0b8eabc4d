#include "practice/judge/program.hpp"

#include <algorithm>

#include "io/text.hpp"
#include "platform/tools.hpp"
#include "practice/judge/diagnostics.hpp"
#include "practice/judge/user_files.hpp"
#include "practice/text/embedded.hpp"

namespace accrue::practice {
namespace {

constexpr RunLimits kCompilerLimits{.seconds = 60};

void replace_all(std::string& text, std::string_view old, std::string_view fresh) {
  for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + fresh.size())) {
    text.replace(at, old.size(), fresh);
  }
}

}  // namespace

Program::Program(const Problem& problem, std::filesystem::path file, const BuildOptions& options,
                 Runner& runner)
    : runner_(runner), file_(std::move(file)) {
  const std::uint64_t megabytes = options.megabytes.value_or(problem.megabytes);
  const auto syntax = syntax_ = syntax_of(file_);
  if (options.pypy && syntax != Syntax::kPython)
    throw Complaint("judge.not-python", file_.string());
  if (!syntax) {
    if (!platform::is_executable(file_)) {
      platform::require_readable(file_);
      throw Complaint("judge.no-language", file_.string());
    }
    // It runs where the user is, since a script may name other files.
    folder_ = std::filesystem::current_path();
    recipe_ = {
        .run = {absolute(file_).string()}, .seconds = problem.seconds, .megabytes = megabytes};
    return;
  }
  source_ = read_source(file_, options.encoding);
  const Outline outline = outline_of(source_, *syntax);
  is_function_ = problem.signature != Signature::kProgram && outline.is_function();
  folder_ = runner_.new_folder();
  beside_ = platform::reach_from(folder_, absolute(file_).parent_path());
  compile({*syntax, outline, is_function_ ? problem.signature : Signature::kProgram, options.pypy,
           problem.seconds, megabytes, options.megabytes.has_value(), beside_},
          options.sanitizes);

  const bool is_on_jvm = syntax == Syntax::kJava || syntax == Syntax::kKotlin;
  if (compile_errors_ && !is_utf8(source_)) {
    compile_hint_ = Hint::general("encoding");
  } else if (!compile_errors_ && is_on_jvm && !is_function_ && !outline.is_program) {
    compile_errors_ = "";
    compile_hint_ =
        Hint::general(problem.signature == Signature::kProgram ? "no-main" : "no-function");
  }
}

void Program::compile(const Order& order, bool sanitizes) {
  recipe_ = recipe_for(order);
  // Common templates read "dev/stdin", since their judge runs them in the root.
  create_directory(folder_ / "dev");
  runner_.link_input(folder_ / "dev" / "stdin");
  write_file(folder_ / recipe_.copy_name, source_);
  for (const EmbeddedFile& driver : driver_files()) write_file(folder_ / driver.name, driver.text);
  if (sanitizes && !recipe_.compile_sanitized.empty()) {
    sanitized_build_ = std::make_unique<BackgroundRun>(
        runner_, Launch{recipe_.compile_sanitized, folder_}, kCompilerLimits);
  }
  for (const CommandLine& step : recipe_.compile) {
    const Run compiled = launch({step, folder_}, "", kCompilerLimits);
    compile_seconds_ += compiled.usage.seconds;
    if (warnings_.empty()) warnings_ = warnings_in(compiled.errors, file_.filename().string());
    if (!compiled.usage.succeeded()) {
      compile_errors_ = compiled.errors + compiled.output;
      if (compiled.usage.ending != Ending::kExited)
        compile_hint_ = Hint::general("compiler-stopped");
      return;
    }
    if (order.syntax == Syntax::kPython) {
      std::ranges::replace(recipe_.run, step.front(),
                           std::string(io::split(io::trim(compiled.output), '\n').back()));
    }
  }
}

double Program::report_seconds() const {
  constexpr double kLeast = 1.2;
  const bool is_on_jvm = syntax_ == Syntax::kJava || syntax_ == Syntax::kKotlin;
  return std::max((is_on_jvm ? 4.2 : 2.4) - compile_seconds_,
                  syntax_ == Syntax::kKotlin ? 4 : kLeast);
}

Run Program::launch(const Launch& how, std::string_view input, const RunLimits& limits) const {
  Run run = runner_.run(how, input, limits);
  if (!recipe_.copy_name.empty()) {
    replace_all(run.errors, (folder_ / beside_ / "").string(), "");
    replace_all(run.errors, (folder_ / "").string(), "");
    replace_all(run.errors, recipe_.copy_name, file_.filename().string());
  }
  return run;
}

Run Program::run(std::string_view input, const RunLimits& limits,
                 const CommandLine& arguments) const {
  CommandLine words = recipe_.run;
  words.insert(words.end(), arguments.begin(), arguments.end());
  Run run = launch({words, folder_, recipe_.variables}, input, limits);
  if (!run.usage.succeeded()) run.errors = without_our_frames(run.errors);
  return run;
}

std::optional<Run> Program::run_sanitized(std::string_view input, const RunLimits& limits) {
  if (!sanitized_build_->succeeds()) return std::nullopt;
  Run run = launch({recipe_.run_sanitized, folder_, recipe_.variables}, input, limits);
  run.errors = gist_of_report(run.errors, file_.filename().string());
  return run;
}

Candidate Program::as_candidate() {
  Candidate candidate{
      .run = [this](std::string_view input, const RunLimits& limits) { return run(input, limits); },
      .source = source_,
      .is_function = is_function_,
      .syntax = syntax_,
      .file_name = file_.filename().string()};
  if (sanitized_build_) {
    candidate.run_sanitized = [this](std::string_view input, const RunLimits& limits) {
      return run_sanitized(input, limits);
    };
  }
  return candidate;
}

}  // namespace accrue::practice
