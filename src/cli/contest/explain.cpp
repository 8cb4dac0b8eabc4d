#include <algorithm>
#include <sstream>

#include "accrue/error.hpp"
#include "cli/contest/group.hpp"
#include "cli/terminal.hpp"
#include "io/files/open_input.hpp"
#include "io/text.hpp"
#include "runtime/wording.hpp"

namespace accrue::cli {
namespace {

std::pair<std::uint64_t, std::uint64_t> parse_cell(std::string_view typed) {
  const auto parts = io::split(typed, ',');
  const auto row = io::parse_number<std::uint64_t>(io::trim(parts.front())).value_or(0);
  const auto column = io::parse_number<std::uint64_t>(io::trim(parts.back())).value_or(0);
  if (parts.size() == 2 && row > 0 && column > 0) return {row, column};
  throw InputError("--cell takes a row and a column from 1, such as 2,3, not " +
                   runtime::quoted(typed));
}

contest::Focus focus_of(const Invocation& call, const contest::Problem& problem) {
  for (const std::string_view option : {"--cell", "--step", "--query"}) {
    if (call.has(option) && std::ranges::count(problem.focus_options, option) == 0) {
      throw InputError(fmt::format("{} has no meaning for the problem {}", option, problem.name));
    }
  }
  contest::Focus focus{.step = call.number("--step", 1), .query = call.number("--query", 1)};
  if (call.has("--cell")) focus.cell = parse_cell(call.text("--cell"));
  return focus;
}

/// FILE, or else what is piped in. Nothing if there is neither.
std::optional<io::Input> own_input(const Invocation& call) {
  if (call.has("FILE")) return io::open_input(call.text("FILE"));
  if (is_terminal(Stream::kInput)) return std::nullopt;
  io::Input piped = io::open_input("-");
  if (piped.peek(1).empty()) return std::nullopt;
  return piped;
}

Exit explain(Invocation& call) {
  const contest::Problem& problem = problem_of(call);
  const contest::Focus focus = focus_of(call, problem);
  auto own = own_input(call);
  io::TextReader input(own ? std::move(*own) : io::Input::from_memory(problem.sample),
                       call.execution());
  const auto instance = problem.read(input, contest::Bounds::kOurs, call.execution());

  std::ostringstream text;  // So that a focus that is refused leaves no half of a page.
  contest::Page page(text, language_of(call), use_colour());
  if (!own) {
    page.heading({"Sample input", "예제 입력"});
    page.show(problem.sample);
  }
  instance->explain(focus, page);
  call.out() << text.str();
  return Exit::kDone;
}

}  // namespace

Command practice_explain_command() {
  return {"explain",
          "Work through an input by the textbook method, step by step",
          "accrue practice explain life examples/life.in --cell 3,2 --lang ko",
          {problem_option(),
           {"FILE", "", "The input (default: what is piped in, or else a sample)"},
           {"--cell", "ROW,COLUMN", "life: the cell to follow, from 1,1 (default: a telling one)"},
           {"--step", "T", "life: the step to follow (default: 1)"},
           {"--query", "I", "letters: the query to follow (default: 1)"},
           language_option()},
          explain};
}

}  // namespace accrue::cli
