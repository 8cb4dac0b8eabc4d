#include "cli/count/group.hpp"
#include "cli/count/table_options.hpp"

namespace accrue::cli {
namespace {

Exit tabulate_kmers(Invocation& call) {
  const auto k = static_cast<unsigned>(call.number("-k", 1, count::Kmers::kLongest).value_or(0));
  const count::Intervals intervals = intervals_of(call, {call.text("FASTA")});
  TableOutput output(call);
  count::write_kmers(genome_of(call), intervals, output.stream(),
                     {{k, call.has("--canonical")}, call.has("--total")}, output.execution());
  output.commit();
  return Exit::kDone;
}

}  // namespace

Command count_kmers_command() {
  return {
      "kmers", "Count each word of K letters in intervals or windows",
      "accrue count kmers examples/genome.fa -k 3 --bed examples/peaks.bed --total",
      with_table_options({genome_option(), {"-k", "K", "The letters in a word, from 1 to 8", true}},
                         {{"--canonical", "", "Count a word together with its reverse complement"},
                          {"--total", "", "Print one row, the sum over all the intervals"},
                          full_header_option()}),
      tabulate_kmers};
}

}  // namespace accrue::cli
