#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "accrue/life/box.hpp"

namespace accrue::life {

/// The highest state in an array such as `Pattern::set_cells` takes. Throws as that does.
[[nodiscard]] int highest_state(const Box& box, std::span<const std::uint8_t> states,
                                std::size_t stride);

}  // namespace accrue::life
