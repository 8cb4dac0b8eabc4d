#pragma once

#include <vector>

#include "practice/problem.hpp"

namespace accrue::practice {

struct Slot {
  Family family;
  std::uint64_t turn;
};

/// The order of so many cases. A short first round, without the largest, catches most mistakes.
[[nodiscard]] std::vector<Slot> schedule_of(std::uint64_t cases);

}  // namespace accrue::practice
