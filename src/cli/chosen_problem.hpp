#pragma once

#include <optional>
#include <string>

#include "accrue/execution.hpp"
#include "cli/terminal.hpp"
#include "io/files/job_files.hpp"
#include "io/files/open_input.hpp"
#include "practice/common/arguments.hpp"
#include "practice/engines/solve.hpp"
#include "practice/judge/own_problem.hpp"
#include "practice/judge/user_files.hpp"

namespace accrue::cli {

/// The problem of the course that a command names, or else the user's own.
class ChosenProblem {
 public:
  /// `execution` must outlive it.
  ChosenProblem(const std::string& name, const Execution& execution) : execution_(execution) {
    const bool is_folder = name.find('/') != std::string::npos || name == "." || name == "..";
    problem_ = is_folder ? &own_.emplace(name, runner()).problem() : &practice::find_problem(name);
  }

  [[nodiscard]] const practice::Problem& get() const { return *problem_; }
  /// Null for a problem of the course.
  [[nodiscard]] practice::OwnProblem* own() { return own_ ? &*own_ : nullptr; }

  /// It starts with the first call, which should come before any large input is read.
  [[nodiscard]] practice::Runner& runner() {
    if (runner_) return *runner_;
    catch_interrupts();
    return runner_.emplace(execution_);
  }

  /// A case within the judge's limits, however it was saved.
  [[nodiscard]] practice::NamedCase read_case(const std::filesystem::path& file) {
    io::note_input(file, execution_);
    if (own_) return {file.string(), own_->read_case(file)};
    const std::string text = plain_input(get(), practice::read_text_file(file));
    io::TextReader input(io::Input::from_memory(text, file.string()), execution_);
    return {file.string(), get().read(input, practice::Bounds::kJudge, execution_)};
  }

  /// The same, but any input is taken. Without a file it is the sample, or the first stored case.
  [[nodiscard]] practice::ChosenInput read_any(const std::optional<std::string>& file) {
    if (file) io::note_input(*file, execution_);
    if (own_) return own_->read_any(file);
    const std::string name = file == "-" ? "<stdin>" : file.value_or("input");
    return choose_input(get(), name,
                        file ? practice::read_text_file(*file) : std::string(get().sample),
                        practice::solve_text, execution_);
  }

 private:
  const Execution& execution_;
  std::optional<practice::Runner> runner_;
  std::optional<practice::OwnProblem> own_;
  const practice::Problem* problem_ = nullptr;
};

}  // namespace accrue::cli
