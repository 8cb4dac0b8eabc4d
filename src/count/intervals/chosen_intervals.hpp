#pragma once

#include <memory>

#include "count/intervals/interval_source.hpp"

namespace accrue::count {

/// Those that `chosen` asks for. It, `reference` and `job` must outlive them. Throws InputError if
/// its parts have no meaning together, or a region is misspelled. `wants_names` is as for
/// FileIntervals.
[[nodiscard]] std::unique_ptr<IntervalSource> open_intervals(const Intervals& chosen,
                                                             const Reference& reference,
                                                             runtime::Job& job,
                                                             bool wants_names = false);

}  // namespace accrue::count
