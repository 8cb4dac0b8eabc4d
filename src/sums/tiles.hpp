#pragma once

#include <vector>

#include "runtime/job.hpp"
#include "sums/slide.hpp"
#include "sums/statistics.hpp"

namespace accrue::sums {

/// Fills `results` with the statistic of each window of `array`, whose cells are `cells`. Floats
/// are taken a band at a time, and a band that needs many layers is cut into tiles. Each has an
/// encoding of its own, so that an odd value slows only its neighbourhood.
void slide_in_tiles(const View& array, const Cells& cells, const std::vector<Slide>& slides,
                    const WindowStatistic& wanted, const Array& results, runtime::Job& job);

}  // namespace accrue::sums
