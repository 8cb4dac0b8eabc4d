
#include <sstream>

#include "cli/practice/group.hpp"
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
  throw practice::Complaint("usage.cell", runtime::quoted(typed));
}

practice::Focus focus_of(const Invocation& call, const practice::Problem& problem) {
  const auto [cell, step, query] = problem.focus;
  for (const auto& [option, has_meaning] :
       {std::pair{"--cell", cell}, {"--step", step}, {"--query", query}}) {
    if (call.has(option) && !has_meaning)
      throw practice::Complaint("usage.no-meaning", option, problem.name);
  }
  practice::Focus focus{.step = whole_number(call, "--step", 1),
                        .query = whole_number(call, "--query", 1)};
  if (call.has("--cell")) focus.cell = parse_cell(call.text("--cell"));
  return focus;
}

/// FILE, or else what is piped in. Nothing if there is neither.
std::optional<io::Input> own_input(const Invocation& call) {
  if (call.has("FILE")) return io::open_input(call.text("FILE"), call.execution());
  if (is_terminal(Stream::kInput)) return std::nullopt;
  io::Input piped = io::open_input("-", call.execution());
  if (piped.peek(1).empty()) return std::nullopt;
  return piped;
}

Exit explain(Invocation& call) {
  const practice::Problem& problem = problem_of(call);
  const practice::Focus focus = focus_of(call, problem);
  auto own = own_input(call);
  io::TextReader input(own ? std::move(*own) : io::Input::from_memory(problem.sample),
                       call.execution());
  const auto instance = problem.read(input, practice::Bounds::kOurs, call.execution());

  std::ostringstream text;  // So that a focus that is refused leaves no half of a page.
  practice::Page page(text, language_of(call), use_colour());
  if (!own) {
    page.heading("statement.sample-input");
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
           {"--query", "I", "The query or the skill to follow (default: 1)"},
           language_option()},
          translated<explain>};
}

}  // namespace accrue::cli
