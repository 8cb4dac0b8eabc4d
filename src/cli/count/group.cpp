#include "cli/count/group.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>

#include "accrue/error.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "io/files/job_files.hpp"
#include "io/files/system_error.hpp"

namespace accrue::cli {
namespace {

using count::kSymbolsNames;

}  // namespace

Command count_command() {
  return {.name = "count",
          .summary = "Count symbols and sum signals in any range of a text or genome",
          .example = "accrue count bases examples/genome.fa --window 4000",
          .subcommands = {count_text_command(), count_signal_command(), count_bases_command(),
                          count_kmers_command(), count_islands_command(), count_nuc_command(),
                          count_index_command()}};
}

Option symbols_option() {
  return {.names = "--symbols",
          .value = "KIND",
          .help = "What one position of the text is (default: chars)",
          .choices = {kSymbolsNames.begin(), kSymbolsNames.end()}};
}

std::optional<count::Symbols> symbols_given(const Invocation& call) {
  if (!call.has("--symbols")) return std::nullopt;
  const auto* name = std::find(kSymbolsNames.begin(), kSymbolsNames.end(), call.text("--symbols"));
  return static_cast<count::Symbols>(name - kSymbolsNames.begin());
}

std::string name_of(count::Symbols symbols) {
  return std::string(kSymbolsNames.at(static_cast<std::size_t>(symbols)));
}

Option genome_option() {
  return {"FASTA", "", "The sequences: FASTA, 2bit or a saved index", true};
}

count::Genome genome_of(const Invocation& call) {
  return count::Genome::read(call.text("FASTA"), naming_given(call), call.execution());
}

Option sizes_option() {
  return {"--sizes", "FILE", "The sequences of the tracks and their lengths: chrom.sizes or .fai"};
}

count::Sizes sizes_given(const Invocation& call) {
  if (!call.has("--sizes")) return {};
  return count::read_sizes(call.text("--sizes"), call.execution());
}

Option value_column_option() {
  return {"--value-column", "N", "The column of bedGraph that holds the values (default: 4)"};
}

std::size_t value_column_given(const Invocation& call) {
  return call.number("--value-column", 1, INT32_MAX).value_or(0);
}

Option full_header_option() {
  return {"-fullHeader", "", "Name each sequence by its whole header, not by the first word"};
}

count::Naming naming_given(const Invocation& call) {
  return call.has("-fullHeader") ? count::Naming::kFullHeader : count::Naming::kFirstWord;
}

void check_inputs(const Invocation& call, const std::string& indexed,
                  const std::string& questions) {
  io::note_input(questions, call.execution());
  if (questions != "-") {
    if (access(questions.c_str(), R_OK) != 0) io::throw_system_error("open", questions);
  } else if (indexed == "-") {
    throw InputError("only one of the two inputs can be standard input; name a file for the other");
  }
}

Execution while_printing(const Invocation& call) {
  Execution execution = call.execution();
  if (is_terminal(Stream::kOutput)) execution.on_progress = nullptr;
  return execution;
}

}  // namespace accrue::cli
