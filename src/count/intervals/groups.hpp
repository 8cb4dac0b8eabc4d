#pragma once

#include <memory>

#include "count/intervals/interval_source.hpp"

namespace accrue::count {

/// An interval for each group of `chosen.group_by`, whose blocks are the union of its records. All
/// of `input` is read before the first is given. Otherwise as `open_intervals`.
[[nodiscard]] std::unique_ptr<IntervalSource> open_groups(io::Input input,
                                                          const Reference& reference,
                                                          const Intervals& chosen,
                                                          runtime::Job& job, Kept kept);

}  // namespace accrue::count
