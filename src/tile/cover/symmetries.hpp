#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "tile/cover/cover.hpp"
#include "tile/tiling_job.hpp"

namespace accrue::tile {

/// The motions that keep both the board and the tile set, the identity first; only that, unless
/// the rules say up to symmetry. Throws InputError if one would change the copies that are tallied,
/// or if pieces would not keep their names on a twisted board.
[[nodiscard]] std::vector<Motion> symmetries_of(const Cover& cover, const Job& job);

/// Some symmetries that fix equally many tilings.
struct SymmetryClass {
  /// Nothing for the identity.
  std::optional<Motion> member;
  std::uint64_t size;

  [[nodiscard]] const Motion* symmetry() const { return member ? &*member : nullptr; }
};

/// Conjugates fix as many tilings as each other, and so do motions that are powers of each other.
[[nodiscard]] std::vector<SymmetryClass> symmetry_classes(const Cover& cover, const Job& job);

}  // namespace accrue::tile
