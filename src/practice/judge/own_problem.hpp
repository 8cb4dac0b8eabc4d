#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "practice/judge/program.hpp"
#include "practice/stress/single_run.hpp"

namespace accrue::practice {

/// A user's own problem: a folder with `reference.*` and `generator.*`, and perhaps `validator.*`,
/// `checker.*` and `test/*.in`. A fault in one of these is an InputError that names the file,
/// whenever it shows. It must outlive its Problem and its cases, and the Runner must outlive it.
class OwnProblem {
 public:
  /// Compiles the programs.
  OwnProblem(const std::filesystem::path& folder, Runner& runner);
  OwnProblem(const OwnProblem&) = delete;
  OwnProblem& operator=(const OwnProblem&) = delete;

  [[nodiscard]] const Problem& problem() const { return problem_; }

  /// Those in test/, by name.
  [[nodiscard]] std::vector<NamedCase> stored_cases();
  /// Throws InputError if the validator refuses it.
  [[nodiscard]] InstancePtr read_case(const std::filesystem::path& file);
  /// The first of test/, or else a small one.
  [[nodiscard]] NamedCase first_case();
  /// An input, whatever the validator says.
  [[nodiscard]] ChosenInput take_any(const std::string& name, std::string text);
  /// What the validator says against an input. Throws InputError if there is no validator.
  [[nodiscard]] std::optional<Words> find_fault(const std::filesystem::path& file);

 private:
  class Case;

  [[nodiscard]] std::optional<Program> build(std::string_view role);
  [[nodiscard]] Run run(const Program& program, std::string_view input,
                        const CommandLine& arguments = {});
  [[nodiscard]] std::string generate(std::uint64_t seed, std::int64_t size);
  [[nodiscard]] InstancePtr generate_case(std::int64_t size, runtime::Random& random);
  [[nodiscard]] std::optional<Words> objection_to(std::string_view input);
  [[nodiscard]] bool accepts(std::string_view input, std::string_view printed,
                             std::string_view answer);

  std::filesystem::path folder_;
  Runner& runner_;
  Problem problem_;
  std::optional<Program> reference_, generator_, validator_, checker_;
  /// The time that those programs have taken.
  double seconds_ = 0;
};

}  // namespace accrue::practice
