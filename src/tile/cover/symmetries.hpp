#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "tile/cover/cover.hpp"
#include "tile/tiling_job.hpp"

namespace accrue::tile {

/// The motions that keep the board, the tile set and the rules, the identity first; only that,
/// unless the rules say up to symmetry. Throws InputError if one would change the copies that are
/// tallied, or if pieces would not keep their names on a twisted board.
[[nodiscard]] std::vector<Motion> symmetries_of(const Cover& cover, const Job& job);

/// The motions that take each tiling to another with the same tally, whatever the rules say of
/// symmetry.
[[nodiscard]] std::vector<Motion> symmetries_of_count(const Cover& cover, const Job& job);

/// Whether some piece that is used once rules out every tiling that `symmetry` would leave as it
/// is.
[[nodiscard]] bool is_plainly_never_kept(const Cover& cover, const Motion& symmetry);

/// Some symmetries that fix equally many tilings.
struct SymmetryClass {
  /// Nothing for the identity.
  std::optional<Motion> member;
  std::uint64_t size;

  [[nodiscard]] const Motion* symmetry() const { return member ? &*member : nullptr; }
};

/// Conjugates fix as many tilings as each other, and so do motions that are powers of each other.
/// Time is about linear in the size of the group.
[[nodiscard]] std::vector<SymmetryClass> symmetry_classes(const Cover& cover, const Job& job);

}  // namespace accrue::tile
