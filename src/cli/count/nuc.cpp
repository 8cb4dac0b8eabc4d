#include "accrue/error.hpp"
#include "cli/count/group.hpp"

namespace accrue::cli {
namespace {

Exit count_nuc(Invocation& call) {
  const std::string intervals = call.text("-bed") == "stdin" ? "-" : call.text("-bed");
  check_inputs(call, call.text("-fi"), intervals);
  if (call.has("-pattern") && call.text("-pattern").empty()) {
    throw InputError("-pattern needs at least one letter");
  }
  const auto genome = count::Genome::read(call.text("-fi"), naming_given(call), call.execution());
  const count::NucOptions options{.stranded = call.has("-s"),
                                  .print_sequence = call.has("-seq"),
                                  .pattern = call.text("-pattern"),
                                  .ignore_case = call.has("-C")};
  count::write_nuc(genome, intervals, call.out(), options, while_printing(call));
  return Exit::kDone;
}

}  // namespace

Command count_nuc_command() {
  return {"nuc",
          "Print what `bedtools nuc` prints, from the same flags",
          "accrue count nuc -fi examples/genome.fa -bed examples/peaks.bed -s -seq",
          {{"-fi", "FASTA", "The sequences, or their saved index", true},
           {"-bed", "FILE", "The intervals: BED, GFF, GTF or VCF", true},
           {"-s", "", "Reverse-complement the intervals on the strand -"},
           {"-seq", "", "Print each interval's sequence"},
           {"-pattern", "LETTERS", "Count the matches of these letters, overlapping ones too"},
           {"-C", "", "Ignore case in -pattern"},
           full_header_option()},
          count_nuc};
}

}  // namespace accrue::cli
