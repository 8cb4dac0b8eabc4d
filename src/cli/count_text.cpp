// `count text`.

#include "accrue/count/text.hpp"
#include "cli/count.hpp"

namespace accrue::cli {
namespace {

class CountText : public Action {
 public:
  void declare(Options& options) override {
    options.text("FILE", "", "The text, or its saved index", path_).required();
    options.text("QUERIES", "",
                 "Lines of SYMBOL START END, counted from 0 (default: standard input)", queries_);
    declare_symbols(options, symbols_);
    options.flag("--inclusive", "Take END as part of the range", wanted_.inclusive);
  }
  [[nodiscard]] io::Formats formats() const override { return {"*", ".tsv"}; }

  Exit run(Invocation& call) override {
    check_inputs(call, {path_}, queries_);
    const auto text = count::Text::read(path_, symbols_, call.execution());
    count::answer_queries(text, queries_, call.out(), wanted_, call.execution_while_printing());
    return Exit::kDone;
  }

 private:
  std::string path_;
  std::string queries_ = "-";
  std::optional<count::Symbols> symbols_;
  count::QueryOptions wanted_;
};

}  // namespace

Command count_text_command() {
  return command<CountText>("text", "Count a character, byte or word in ranges of a text",
                            "echo 'e 0 100' | accrue count text examples/count.cpp");
}

}  // namespace accrue::cli
