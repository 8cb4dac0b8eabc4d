#include <chrono>

#include "accrue/tile/count.hpp"
#include "cli/recurrence/group.hpp"
#include "cli/tile/group.hpp"

namespace accrue::cli {
namespace {

Exit terms(Invocation& call) {
  using Clock = std::chrono::steady_clock;
  const tile::Terms wanted{height_of(call), *call.number("--to"),
                           call.number("--step", 1).value_or(1), modulus_of(call)};
  Clock::time_point next_flush;
  const auto print = [&](std::uint64_t n, const tile::Integer& term) {
    call.out() << n << ' ' << term << '\n';
    // Lines show as they come, but a flood of them does not pay for a write each.
    if (n < 1000 || Clock::now() >= next_flush) {
      call.out().flush();
      next_flush = Clock::now() + std::chrono::milliseconds(20);
    }
  };
  tile::for_each_term(tiles_of(call), wanted, print, call.execution());
  return Exit::kDone;
}

}  // namespace

Command tile_terms_command() {
  return {"terms",
          "Print the counts for a strip of growing width, as an OEIS b-file",
          "accrue tile terms --tiles trominoes --height 4 --step 3 --to 20",
          {tiles_option(),
           height_option(),
           {"--to", "N", "The index of the last term", true},
           {"--step", "K", "Term n counts the board of width K*n (default: 1)"},
           modulus_option()},
          terms};
}

}  // namespace accrue::cli
