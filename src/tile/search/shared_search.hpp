// Counts by a search, on all of a job's threads and ranks.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "tile/search/search_plan.hpp"

namespace accrue::tile {

/// For each value of the tally that some tiling has, the number that have it. Without a tally, that
/// value is 0. `stage` names the count in the job's journal, if it has one. Throws InputError if
/// the ranks have different plans.
[[nodiscard]] std::map<std::uint64_t, Integer> count_by_search(const SearchPlan& plan,
                                                               const std::string& stage, Job& job);

}  // namespace accrue::tile
