#include "practice/judge/program.hpp"

#include <algorithm>

#include "io/text.hpp"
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

/// A sanitizer's report without its stack frames outside `file`, and without its map of memory.
std::string gist_of_report(std::string_view report, std::string_view file) {
  std::string gist;
  for (const std::string_view line : io::split(report.substr(0, report.find("SUMMARY: ")), '\n')) {
    const std::string_view text = io::trim(line);
    const bool is_other_frame = text.starts_with('#') && text.find(file) == std::string_view::npos;
    if (!text.empty() && !is_other_frame && !text.starts_with("=====")) (gist += line) += '\n';
  }
  return gist;
}

}  // namespace

Program::Program(const Problem& problem, std::filesystem::path file, const BuildOptions& options,
                 Runner& runner)
    : runner_(runner), file_(std::move(file)) {
  const std::uint64_t megabytes = options.megabytes.value_or(problem.megabytes);
  const auto syntax = syntax_of(file_);
  if (options.pypy && syntax != Syntax::kPython)
    throw Complaint("judge.not-python", file_.string());
  if (!syntax) {
    if (!platform::is_executable(file_)) {
      platform::require_readable(file_);
      throw Complaint("judge.no-language", file_.string());
    }
    // It runs where the user is, since a script may name other files.
    folder_ = std::filesystem::current_path();
    recipe_ = {.run = {absolute(file_)}, .seconds = problem.seconds, .megabytes = megabytes};
    return;
  }
  source_ = read_source(file_, options.encoding);
  const Outline outline = outline_of(source_, *syntax);
  is_function_ = problem.signature != Signature::kProgram && outline.is_function();
  compile({*syntax, outline, is_function_ ? problem.signature : Signature::kProgram, options.pypy,
           problem.seconds, megabytes, options.megabytes.has_value()});

  const bool is_on_jvm = syntax == Syntax::kJava || syntax == Syntax::kKotlin;
  if (compile_errors_ && !is_utf8(source_)) {
    compile_hint_ = Hint::general("encoding");
  } else if (!compile_errors_ && is_on_jvm && !is_function_ && !outline.is_program) {
    compile_errors_ = "";
    compile_hint_ =
        Hint::general(problem.signature == Signature::kProgram ? "no-main" : "no-function");
  }
}

void Program::compile(const Order& order) {
  recipe_ = recipe_for(order);
  folder_ = runner_.new_folder();
  create_directory_symlink(absolute(file_).parent_path(), folder_ / kBeside);
  write_file(folder_ / recipe_.copy_name, source_);
  for (const EmbeddedFile& driver : driver_files()) {
    if (is_function_) write_file(folder_ / driver.name, driver.text);
  }
  for (const CommandLine& step : recipe_.compile) {
    const Run compiled = launch(step, "", kCompilerLimits);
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

Run Program::launch(const CommandLine& words, std::string_view input,
                    const RunLimits& limits) const {
  Run run = runner_.run({words, folder_}, input, limits);
  if (!recipe_.copy_name.empty()) {
    replace_all(run.errors, (folder_ / kBeside / "").string(), "");
    replace_all(run.errors, (folder_ / "").string(), "");
    replace_all(run.errors, recipe_.copy_name, file_.filename().string());
  }
  return run;
}

Run Program::run(std::string_view input, const RunLimits& limits,
                 const CommandLine& arguments) const {
  CommandLine words = recipe_.run;
  words.insert(words.end(), arguments.begin(), arguments.end());
  return launch(words, input, limits);
}

std::optional<Run> Program::run_sanitized(std::string_view input, const RunLimits& limits) {
  if (!has_sanitized_build_) {
    has_sanitized_build_ = launch(recipe_.compile_sanitized, "", kCompilerLimits).usage.succeeded();
  }
  if (!*has_sanitized_build_) return std::nullopt;
  Run run = launch(recipe_.run_sanitized, input, limits);
  run.errors = gist_of_report(run.errors, file_.filename().string());
  return run;
}

Candidate Program::as_candidate() {
  Candidate candidate{
      .run = [this](std::string_view input, const RunLimits& limits) { return run(input, limits); },
      .source = source_,
      .is_function = is_function_};
  if (!recipe_.compile_sanitized.empty()) {
    candidate.run_sanitized = [this](std::string_view input, const RunLimits& limits) {
      return run_sanitized(input, limits);
    };
  }
  return candidate;
}

}  // namespace accrue::practice
