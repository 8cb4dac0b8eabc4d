#pragma once

#include <memory>

#include "tile/sampling/numbering.hpp"

namespace accrue::tile {

/// Keeps layers of counts from one sweep, and walks back through them. `sweep`
/// and `job` must outlive the result.
[[nodiscard]] std::unique_ptr<Numbering> number_by_layers(const BoardSweep& sweep, Job& job);

}  // namespace accrue::tile
