#pragma once

#include <cstdint>

#include "accrue/team.hpp"

namespace accrue::runtime {

/// The team of this process alone.
[[nodiscard]] Team& no_team();

/// The things from `begin` to just before `end`.
struct Range {
  std::uint64_t begin = 0;
  std::uint64_t end = 0;

  [[nodiscard]] std::uint64_t size() const { return end - begin; }
};

/// The part of `things` that falls to one of so many `ranks`. The first has as many as any.
[[nodiscard]] Range share_of(std::uint64_t things, unsigned rank, unsigned ranks);

}  // namespace accrue::runtime
