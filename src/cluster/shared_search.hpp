#pragma once

#include "accrue/life/search.hpp"
#include "io/files/long_job.hpp"

namespace accrue::cluster {

/// As `life::search`, on all the ranks of `team`; only rank 0 gets the census. It goes in rounds,
/// which end at one time on every rank, and offers `checkpoint`, unless that is null, after each.
/// If it throws, `counted` holds some of the soups, but not the first so many.
void search_together(const life::Search& plan, const life::DigestSource& digests,
                     life::Census& counted, Team& team, io::Checkpoint* checkpoint,
                     const Execution& execution);

}  // namespace accrue::cluster
