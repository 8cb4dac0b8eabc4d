// `solve`, and the commands that teach the course.

#include <fmt/format.h>

#include <sstream>

#include "cli/chosen_problem.hpp"
#include "cli/command.hpp"
#include "cli/summary.hpp"
#include "cli/terminal.hpp"
#include "io/files/open_input.hpp"
#include "io/text.hpp"
#include "practice/engines/solve.hpp"
#include "runtime/wording.hpp"

namespace accrue::cli {
namespace {

/// A command about one problem of the course.
class ProblemAction : public Action {
 public:
  void declare(Options& options) override {
    std::vector<std::string_view> names;
    for (const practice::Problem& each : practice::problems()) names.push_back(each.name);
    for (const practice::Problem& each : practice::problems()) names.push_back(each.number);
    options.choice<std::string>("PROBLEM", "", Help::keyed("command.problem"), name_, names)
        .required();
  }

 protected:
  [[nodiscard]] const practice::Problem& problem() const { return practice::find_problem(name_); }

 private:
  std::string name_;
};

class Solve : public ProblemAction {
 public:
  void declare(Options& options) override {
    ProblemAction::declare(options);
    options.text("FILE", "", Help::keyed("command.file"), file_);
  }

  Exit run(Invocation& call) override {
    io::TextReader input(io::open_input(file_, call.execution()), call.execution());
    solve_text(problem(), input, call.out(), call.execution());
    return Exit::kDone;
  }

 private:
  std::string file_ = "-";
};

class ListProblems : public Action {
 public:
  void declare(Options& /*options*/) override {}
  [[nodiscard]] bool has_json() const override { return true; }

  Exit run(Invocation& call) override {
    Summary list = Summary::array();
    for (const practice::Problem& problem : practice::problems()) {
      const std::string teaches = problem.words("teaches").in(call.language());
      list.push_back({{"name", problem.name}, {"number", problem.number}, {"teaches", teaches}});
      if (call.wants_json()) continue;
      call.out() << fmt::format("{}  {:10}  {:>6}  {}\n", list.size(), problem.name, problem.number,
                                teaches);
    }
    if (call.wants_json()) print_summary(call.out(), {{"problems", list}});
    return Exit::kDone;
  }
};

class PrintStatement : public ProblemAction {
 public:
  Exit run(Invocation& call) override {
    practice::Page page(call.out(), call.language(), call.shows_colour());
    write_statement(problem(), page);
    return Exit::kDone;
  }
};

Sides row_and_column(const Option& /*option*/, std::string_view typed) {
  const auto parts = io::split(typed, ',');
  const auto row = io::parse_number<std::uint64_t>(io::trim(parts.front())).value_or(0);
  const auto column = io::parse_number<std::uint64_t>(io::trim(parts.back())).value_or(0);
  if (parts.size() == 2 && row > 0 && column > 0) return {row, column};
  throw Complaint("usage.cell", runtime::quoted(typed));
}

class Explain : public ProblemAction {
 public:
  void declare(Options& options) override {
    ProblemAction::declare(options);
    options.text("FILE", "", Help::keyed("command.file-or-sample"), file_);
    options.add("--cell", "ROW,COLUMN", Help::keyed("command.cell"), focus_.cell, row_and_column);
    options.number("--step", "T", Help::keyed("command.step"), focus_.step, {1});
    options.number("--query", "I", Help::keyed("command.query"), focus_.query, {1});
  }

  Exit run(Invocation& call) override {
    const auto [has_cell, has_step, has_query] = problem().focus;
    if (focus_.cell && !has_cell) throw Complaint("usage.no-meaning", "--cell", problem().name);
    if (focus_.step && !has_step) throw Complaint("usage.no-meaning", "--step", problem().name);
    if (focus_.query && !has_query) throw Complaint("usage.no-meaning", "--query", problem().name);
    auto own = named_or_piped(file_, call.execution());
    io::TextReader input(own ? std::move(*own) : io::Input::from_memory(problem().sample),
                         call.execution());
    const auto instance = problem().read(input, practice::Bounds::kOurs, call.execution());

    std::ostringstream text;  // So that a focus that is refused leaves no half of a page.
    practice::Page page(text, call.language(), call.shows_colour());
    if (!own) {
      page.heading("statement.sample-input");
      page.show(problem().sample);
    }
    instance->explain(focus_, page);
    call.out() << text.str();
    return Exit::kDone;
  }

 private:
  std::optional<std::string> file_;
  practice::Focus focus_;
};

}  // namespace

Command solve_command() {
  Command solve =
      command<Solve>("solve", Help::keyed("command.solve"), "accrue solve life examples/life.in");
  solve.is_translated = true;
  return solve;
}

Command practice_command() {
  Command group{
      .name = "practice",
      .summary = Help::keyed("command.practice"),
      .example = "accrue practice stress life Main.java",
      .subcommands = {command<ListProblems>("list", Help::keyed("command.list"),
                                            "accrue practice list --lang ko"),
                      command<PrintStatement>("statement", Help::keyed("command.statement"),
                                              "accrue practice statement sums"),
                      command<Explain>(
                          "explain", Help::keyed("command.explain"),
                          "accrue practice explain life examples/life.in --cell 3,2 --lang ko")},
      .is_translated = true};
  for (Command& judging : judging_commands()) group.subcommands.push_back(std::move(judging));
  return group;
}

}  // namespace accrue::cli
