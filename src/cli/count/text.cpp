#include "cli/count/group.hpp"

namespace accrue::cli {
namespace {

Exit count_text(Invocation& call) {
  const std::string queries = call.text("QUERIES", "-");
  check_inputs(call, call.text("FILE"), queries);
  const auto text = count::Text::read(call.text("FILE"), symbols_given(call), call.execution());
  count::answer_queries(text, queries, call.out(), {.inclusive = call.has("--inclusive")},
                        while_printing(call));
  return Exit::kDone;
}

}  // namespace

Command count_text_command() {
  return {"text",
          "Count a character, byte or word in ranges of a text",
          "echo 'e 0 100' | accrue count text examples/count.cpp",
          {{"FILE", "", "The text, or its saved index", true},
           {"QUERIES", "", "Lines of SYMBOL START END, counted from 0 (default: standard input)"},
           symbols_option(),
           {"--inclusive", "", "Take END as part of the range"}},
          count_text};
}

}  // namespace accrue::cli
