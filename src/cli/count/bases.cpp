#include <filesystem>
#include <system_error>

#include "accrue/error.hpp"
#include "cli/count/group.hpp"
#include "cli/interrupt.hpp"
#include "io/files/output_file.hpp"

namespace accrue::cli {
namespace {

void check_plot(const Invocation& call) {
  const std::string plot = call.text("--plot");
  if (call.has("--plot-column") && plot.empty()) throw InputError("--plot-column needs --plot");
  if (call.has("--plot") && std::filesystem::path(plot).extension() != ".svg") {
    throw InputError("--plot takes the name of a file that ends in .svg");
  }
  if (plot.empty()) return;
  for (const char* input : {"FASTA", "--bed"}) {
    if (call.has(input)) require_other_file(plot, call.text(input));
  }
  // Refuse a bad path before the genome is read. A named pipe can be opened only once.
  if (std::error_code unknown; !is_fifo(std::filesystem::status(plot, unknown))) {
    const io::OutputFile trial(plot);
  }
}

Exit count_bases(Invocation& call) {
  call.require_one_of("--bed", "--window");
  call.forbid_both("--bed", "--step");
  call.forbid_both("--window", "--one-based");
  check_plot(call);
  const count::Windows windows{call.number("--window", 1).value_or(0),
                               call.number("--step", 1).value_or(0)};
  if (call.has("--bed")) {
    check_inputs(call.text("FASTA"), call.text("--bed"));
  } else {
    require_other_file("-", call.text("FASTA"));
  }
  const auto genome = count::Genome::read(call.text("FASTA"), naming_given(call), call.execution());
  const count::BasesOptions options{.skip_bad = call.has("--skip-bad"),
                                    .bedgraph = call.text("--bedgraph"),
                                    .plot = call.text("--plot"),
                                    .plot_column = call.text("--plot-column"),
                                    .one_based = call.has("--one-based")};
  if (call.has("--plot")) catch_interrupts();
  if (call.has("--bed")) {
    count::write_bases(genome, call.text("--bed"), call.out(), options, while_printing(call));
  } else {
    count::write_bases(genome, windows, call.out(), options, while_printing(call));
  }
  return Exit::kDone;
}

}  // namespace

Command count_bases_command() {
  const auto columns = count::bases_columns();
  return {"bases",
          "Tabulate GC, skew, CpG and masking over intervals or windows",
          "accrue count bases examples/genome.fa --window 200 --plot gc.svg >gc.tsv",
          {{"FASTA", "", "The sequences, or their saved index", true},
           {"--bed", "FILE", "The intervals: BED, GFF, GTF, VCF, interval_list, or a table"},
           {"--one-based", "", "Take the starts of BED or of a table to count from 1"},
           {"--window", "N", "Use windows of N bases instead"},
           {"--step", "N", "Start a window every N bases (default: the window's length)"},
           {"--skip-bad", "", "Give a row of NA to an interval that is not inside a sequence"},
           {"--bedgraph", "COLUMN", "Print only this column, as bedGraph", false, columns},
           {"--plot", "FILE.svg", "Also draw a column along each sequence"},
           {"--plot-column", "COLUMN", "The column to draw (default: that of --bedgraph, or gc)",
            false, columns},
           full_header_option()},
          count_bases};
}

}  // namespace accrue::cli
