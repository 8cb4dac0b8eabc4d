#include "cli/count/group.hpp"
#include "cli/count/table_options.hpp"

namespace accrue::cli {
namespace {

Exit count_islands(Invocation& call) {
  TableOutput output(call);
  count::write_islands(genome_of(call), output.stream(), output.execution());
  output.commit();
  return Exit::kDone;
}

}  // namespace

Command count_islands_command() {
  return {"islands",
          "Find the CpG islands, as UCSC's track defines them",
          "accrue count islands examples/genome.fa",
          {genome_option(),
           {"-o,--output", "FILE", "Write to this file, whole or not at all"},
           full_header_option()},
          count_islands};
}

}  // namespace accrue::cli
