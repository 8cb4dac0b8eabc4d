#include <fmt/format.h>

#include <chrono>

#include "accrue/error.hpp"
#include "accrue/tile/count.hpp"
#include "cli/interrupt.hpp"
#include "cli/recurrence/group.hpp"
#include "cli/tile/group.hpp"

namespace accrue::cli {
namespace {

Exit terms(Invocation& call) {
  using Clock = std::chrono::steady_clock;
  const tile::PuzzleFamily family = family_of(call);
  const tile::TermRange wanted{call.number("--from").value_or(family.boards.first()),
                               *call.number("--to"), modulus_of(call)};
  call.print_to_output();
  if (call.has("--output")) catch_interrupts();
  Clock::time_point next_flush;
  std::optional<std::uint64_t> last_printed;
  const auto print = [&](std::uint64_t n, const tile::Integer& term) {
    call.out() << n << ' ' << term << '\n';
    last_printed = n;
    // Lines show as they come, but a flood of them does not pay for a write each.
    if (n - wanted.first < 1000 || Clock::now() >= next_flush) {
      call.out().flush();
      next_flush = Clock::now() + std::chrono::milliseconds(20);
    }
  };
  try {
    tile::for_each_term(family, wanted, print, call.execution());
  } catch (const IoError&) {
    throw;
  } catch (const Error&) {
    if (!last_printed || !call.has("--output")) throw;
    call.deliver_results();  // They may have taken hours.
    call.note(fmt::format("saved the terms up to {} to {}", *last_printed, call.text("--output")));
    throw;
  }
  return Exit::kDone;
}

}  // namespace

Command tile_terms_command() {
  return {"terms", "Print the counts for boards that grow, as an OEIS b-file",
          "accrue tile terms --tiles trominoes --height 4 --step 3 --to 20",
          family_options(
              {{"--from", "N", "The index of the first term (default: 0)"},
               {"--to", "N", "The index of the last term", true},
               {"--step", "K", "With --height, term n counts the board of width K*n (default: 1)"},
               modulus_option(),
               output_option()}),
          terms};
}

}  // namespace accrue::cli
