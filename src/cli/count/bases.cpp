#include <filesystem>
#include <system_error>

#include "accrue/error.hpp"
#include "cli/count/group.hpp"
#include "cli/count/table_options.hpp"
#include "cli/interrupt.hpp"
#include "io/files/output_file.hpp"

namespace accrue::cli {
namespace {

void check_plot(const Invocation& call) {
  const std::string plot = call.text("--plot");
  if (call.has("--plot-column") && plot.empty()) throw InputError("--plot-column needs --plot");
  if (!call.has("--plot")) return;
  // Refuse a bad path before the genome is read. A named pipe can be opened only once.
  if (std::error_code unknown; !is_fifo(std::filesystem::status(plot, unknown))) {
    const io::OutputFile trial(plot, {".svg"}, call.execution());
  }
}

Exit count_bases(Invocation& call) {
  call.forbid_both("--bedgraph", "--keep");
  const count::Intervals intervals = intervals_of(call, {call.text("FASTA")});
  for (const char* other : {"--step", "--bedgraph", "--plot"})
    call.forbid_both("--gc-counter", other);
  if (call.has("--gc-counter") && !call.has("--window"))
    throw InputError("--gc-counter needs --window");
  TableOutput output(call);
  check_plot(call);
  const count::Genome genome = genome_of(call);
  const count::BasesOptions options{
      .bedgraph = call.text("--bedgraph"),
      .as_bigwig = output.is_bigwig(),
      .plot = call.text("--plot"),
      .plot_column = call.text("--plot-column"),
  };
  if (call.has("--plot")) catch_interrupts();
  if (call.has("--gc-counter")) {
    count::write_gc_counter(genome, intervals.windows->size, output.stream(), output.execution());
  } else {
    count::write_bases(genome, intervals, output.stream(), options, output.execution());
  }
  output.commit();
  return Exit::kDone;
}

}  // namespace

Command count_bases_command() {
  std::vector<std::string> columns;
  for (const auto& column : count::kCompositionColumns) columns.emplace_back(column.name);
  return {"bases", "Tabulate GC, skew, CpG and masking over intervals or windows",
          "accrue count bases examples/genome.fa --window 200 --plot gc.svg >gc.tsv",
          with_table_options(
              {genome_option()},
              {{"--bedgraph", "COLUMN", "Print only this column, as bedGraph", false, columns},
               {"--plot", "FILE.svg", "Also draw a column along each sequence"},
               {"--plot-column", "COLUMN",
                "The column to draw (default: that of --bedgraph, or gc)", false, columns},
               {"--gc-counter", "", "With --window, print what HMMcopy's gcCounter does"},
               full_header_option()}),
          count_bases};
}

}  // namespace accrue::cli
