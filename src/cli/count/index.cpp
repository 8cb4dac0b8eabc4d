#include <fmt/format.h>

#include "accrue/count/saving.hpp"
#include "cli/count/group.hpp"
#include "cli/interrupt.hpp"
#include "runtime/wording.hpp"

namespace accrue::cli {
namespace {

Exit count_index(Invocation& call) {
  for (const char* other : {"--track", "--sizes", "--value-column"})
    call.forbid_both(other, "--symbols");
  auto sizes = sizes_given(call);
  catch_interrupts();
  const auto made = count::index_file(call.text("FILE"), call.text("--output"),
                                      {symbols_given(call),
                                       naming_given(call),
                                       call.has("--track"),
                                       {std::move(sizes), value_column_given(call)}},
                                      call.execution());
  const std::string what =
      made.symbols ? name_of(*made.symbols)
                   : fmt::format("bases in {} sequence{}", runtime::with_commas(made.sequences),
                                 made.sequences == 1 ? "" : "s");
  call.note(fmt::format("indexed {} {}; {} takes {}", runtime::with_commas(made.length), what,
                        call.text("--output"), runtime::format_size(made.file_size)));
  return Exit::kDone;
}

}  // namespace

Command count_index_command() {
  return {"index",
          "Save the index of a text, a genome or a track, to stand in for it and open at once",
          "accrue count index examples/genome.fa -o genome.acx",
          {{"FILE", "",
            "FASTA, 2bit, bigWig, bedGraph or wiggle, unless --symbols is given; else text", true},
           {"-o,--output", "FILE.acx", "Where to save the index", true},
           symbols_option(),
           {"--track", "", "Take FILE for a track, whatever its first line shows"},
           sizes_option(),
           value_column_option(),
           full_header_option()},
          count_index};
}

}  // namespace accrue::cli
