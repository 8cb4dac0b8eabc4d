#include <sstream>

#include "cli/interrupt.hpp"
#include "cli/long_job.hpp"
#include "cli/recurrence/group.hpp"
#include "cli/tile/group.hpp"
#include "cluster/job_names.hpp"
#include "tile/count_board.hpp"
#include "tile/count_directly.hpp"

namespace accrue::cli {
namespace {

Exit count_tilings(Invocation& call) {
  if (call.team().size() > 1 && call.text("--region") == "-") {
    throw InputError(
        "only one rank has standard input, so --region needs a file that all can read");
  }
  cluster::CountJob asked{puzzle_of(call), call.text("--by")};
  const auto modulus = modulus_of(call);
  const bool is_long = call.team().size() > 1 || call.has("--checkpoint");
  const auto name_of = [&](const cluster::CountJob& job) {
    return is_long ? cluster::name_of_count(job.puzzle, job.item, modulus) : "";
  };
  // The first release named a job, and swept it, in the order in which its tiles were typed.
  const std::string former_name = name_of(asked);
  const cluster::CountJob standard = is_long ? standard_form(asked) : asked;
  const auto checkpoint = begin_long_job(call, name_of(standard), former_name);
  if (!checkpoint || checkpoint->job() != former_name) asked = standard;
  call.print_to_output();
  if (checkpoint) catch_interrupts();
  tile::Job job = tile::tiling_job(call.execution());
  job.join(call.team(), checkpoint.get());
  const auto compute = [&] {
    std::ostringstream text;
    if (call.has("--by")) {
      for (const auto& [copies, count] :
           tile::count_directly_by(asked.puzzle, asked.item, modulus, job)) {
        text << copies << ' ' << count << '\n';
      }
    } else {
      text << tile::count_board(asked.puzzle, modulus, job) << '\n';
    }
    return std::move(text).str();
  };
  const std::string result = checkpoint ? checkpoint->result(compute) : compute();
  call.out() << result;
  end_long_job(call, checkpoint.get());
  return Exit::kDone;
}

}  // namespace

Command tile_count_command() {
  return as_long_job(
      {"count", "Print the number of tilings of a board",
       "accrue tile count --tiles trominoes --board 12x12",
       puzzle_options({{"--by", "ITEM", "Print lines of k and the tilings that use ITEM k times"},
                       modulus_option(),
                       output_option()}),
       count_tilings});
}

}  // namespace accrue::cli
