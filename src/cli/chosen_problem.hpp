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

/// `file`, or else what is piped in. Nothing if there is neither.
[[nodiscard]] inline std::optional<io::Input> named_or_piped(const std::optional<std::string>& file,
                                                             const Execution& execution) {
  if (file) return io::open_input(*file, execution);
  if (is_terminal(Stream::kInput)) return std::nullopt;
  io::Input piped = io::open_input("-", execution);
  if (piped.peek(1).empty()) return std::nullopt;
  return piped;
}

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

  /// The same, but any input is taken. Without one it is the sample, or the first stored case.
  [[nodiscard]] practice::ChosenInput read_any(std::optional<io::Input> input) {
    if (own_ && !input) return {own_->first_case()};
    const std::string name = input ? input->name() : "input";
    std::string text = input ? practice::plain_text(std::move(*input)) : std::string(get().sample);
    return own_ ? own_->take_any(name, std::move(text))
                : choose_input(get(), name, std::move(text), practice::solve_text, execution_);
  }

 private:
  const Execution& execution_;
  std::optional<practice::Runner> runner_;
  std::optional<practice::OwnProblem> own_;
  const practice::Problem* problem_ = nullptr;
};

}  // namespace accrue::cli
