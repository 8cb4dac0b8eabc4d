// `count index`.

#include <fmt/format.h>

#include "accrue/count/saving.hpp"
#include "accrue/error.hpp"
#include "cli/count.hpp"
#include "cli/summary.hpp"
#include "cli/terminal.hpp"
#include "platform/file.hpp"
#include "runtime/wording.hpp"

namespace accrue::cli {
namespace {

class SaveIndex : public Action {
 public:
  void declare(Options& options) override {
    options
        .text("FILE", "",
              "FASTA, 2bit, bigWig, bedGraph or wiggle, unless --symbols is given; else text",
              source_)
        .required();
    options.text("-o,--output", "FILE.acx", "Where to save the index", destination_).required();
    declare_symbols(options, wanted_.symbols);
    options.flag("--track", "Take FILE for a track, whatever its first line shows",
                 wanted_.as_track);
    declare_track(options, sizes_, wanted_.track);
    declare_naming(options, wanted_.naming);
    options.excludes(wanted_.symbols, wanted_.as_track, sizes_, wanted_.track.value_column);
  }
  [[nodiscard]] bool has_json() const override { return true; }

  Exit run(Invocation& call) override {
    if (call.wants_json() && platform::is_standard_output(destination_)) {
      throw InputError("the index and --json cannot both go to standard output");
    }
    if (sizes_) wanted_.track.sizes = count::read_sizes(*sizes_, call.execution());
    catch_interrupts();
    const auto made = count::index_file(source_, destination_, wanted_, call.execution());
    const std::string_view unit =
        made.symbols ? count::kSymbolsNames.at(static_cast<std::size_t>(*made.symbols)) : "bases";
    if (call.wants_json()) {
      print_summary(call.out(), {{"unit", unit},
                                 {"length", made.length},
                                 {"sequences", made.sequences},
                                 {"file_size", made.file_size}});
      return Exit::kDone;
    }
    const std::string sequences = fmt::format(
        " in {} sequence{}", runtime::with_commas(made.sequences), made.sequences == 1 ? "" : "s");
    call.note(fmt::format("indexed {} {}{}; {} takes {}", runtime::with_commas(made.length), unit,
                          made.symbols ? "" : sequences, destination_,
                          runtime::format_size(made.file_size)));
    return Exit::kDone;
  }

 private:
  std::string source_;
  std::string destination_;
  std::optional<std::string> sizes_;
  count::IndexingOptions wanted_;
};

}  // namespace

Command count_index_command() {
  return command<SaveIndex>(
      "index", "Save the index of a text, a genome or a track, to stand in for it and open at once",
      "accrue count index examples/genome.fa -o genome.acx");
}

}  // namespace accrue::cli
