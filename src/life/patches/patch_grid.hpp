// A pattern in patches so small that one, with all the cells that it sees, fits 32 rows of 32 bits:
//
//     bit 0     halo                   halo + width    32
//         | west's | the patch's own cells | east's |        and likewise from north to south
//
// A patch keeps only its own bits. A pass takes as many steps as the halo allows, and a patch
// sleeps until a pass changes a cell within it or its halo. So empty space and most ash cost
// nothing.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "life/cells/planes.hpp"
#include "life/cells/runs.hpp"
#include "life/rule/rule_spec.hpp"
#include "runtime/buffer.hpp"
#include "runtime/hash_table.hpp"

namespace accrue::life {

using PatchRow = std::uint32_t;
inline constexpr int kWindowSide = 32;
inline constexpr int kLeastHalo = 4;
inline constexpr int kMostHalo = 7;

/// From 1, in the order made. Patch 0 is a blank stand-in for all that do not exist.
using PatchNumber = std::uint32_t;

/// `count` ones from bit `first`.
constexpr PatchRow row_of_ones(int first, int count) {
  return static_cast<PatchRow>(((Word{1} << count) - 1) << first);
}

struct alignas(64) Patch {
  /// The three by three around it, in reading order.
  std::array<PatchNumber, 9> around{};
  std::uint32_t population = 0;
  /// Less than the usual side only at the edge of a grid.
  std::uint8_t width = 0;
  std::uint8_t height = 0;
  /// Whether it and the patches to its west and north are whole, and it sees no edge of a plane.
  bool is_regular = false;
  /// Counted in patches.
  Offset place;
};

/// The bits that changed in any row of a patch, and in those that the patches above and below see.
struct PatchChanges {
  PatchRow top = 0;
  PatchRow all = 0;
  PatchRow bottom = 0;
};

/// Sets the flags of the patches that see these changes.
[[gnu::always_inline]] inline void wake_around(const Patch& patch, PatchChanges changes, int halo,
                                               int width, std::uint8_t* __restrict flags) {
  const std::array rows{changes.top, changes.all, changes.bottom};
  const std::array columns{row_of_ones(halo, halo), ~PatchRow{0}, row_of_ones(width, halo)};
#pragma GCC unroll 9
  for (int i = 0; i < 9; ++i) {
    // The sign says whether any bit is set. Of a comparison, compilers make a branch.
    flags[patch.around[i]] |= (0 - (rows[i / 3] & columns[i % 3])) >> 31;
  }
}

/// Whether the rule has a radius of 7 at most and sums that fit a byte, and is the same for every
/// cell. A bounded grid must be as wide as a halo.
[[nodiscard]] bool fits_patches(const RuleSpec& rule);

class PatchGrid {
 public:
  /// Flags are a byte for each patch, 0 or 1, in whole sets of this many.
  static constexpr std::size_t kFlagsAtOnce = 64;

  /// The rule `fits_patches`. The arguments must outlive the grid.
  PatchGrid(const RuleSpec& rule, runtime::MemoryBudget& budget);

  [[nodiscard]] static int halo_for(const RuleSpec& rule) {
    return std::max(rule.range, kLeastHalo);
  }
  /// The memory that a patch takes, with its share of the tiles that it is stored to.
  [[nodiscard]] static std::uint64_t bytes_each(const RuleSpec& rule);

  [[nodiscard]] const RuleSpec& rule() const { return rule_; }
  [[nodiscard]] int halo() const { return halo_; }
  [[nodiscard]] int side() const { return kWindowSide - 2 * halo_; }
  [[nodiscard]] int planes() const { return planes_; }
  /// With the stand-in.
  [[nodiscard]] PatchNumber size() const { return size_; }

  /// Whatever adds patches can throw LimitError.
  void clear();
  void load(const Planes& cells);
  /// Turns these cells from dead to alive, or back.
  void flip(RunSpan cells);
  void wake_all();
  /// Wakes the patches that see these changes, and makes those that are missing.
  void note(PatchNumber number, PatchChanges changes);

  void store(Planes& cells) const;
  /// These two need the patches' populations to be up to date, and see only live cells.
  [[nodiscard]] Box bounds() const;
  void read(Runs& cells);

  // For a kernel. A pass reads `cells` and `awake`, writes `next_cells` and `next_awake`, and ends
  // with `turn`. A patch that sleeps has the same cells in both.
  [[nodiscard]] Patch* patches() { return patches_.data(); }
  /// A window for each plane of each patch. A window's worth before and after may be read too.
  [[nodiscard]] PatchRow* cells() { return cells_.data() + kWindowSide; }
  [[nodiscard]] PatchRow* next_cells() { return next_cells_.data() + kWindowSide; }
  [[nodiscard]] std::uint8_t* awake() { return awake_.data(); }
  [[nodiscard]] std::uint8_t* next_awake() { return next_awake_.data(); }
  /// The patches whose populations are out of date.
  [[nodiscard]] std::uint8_t* uncounted() { return uncounted_.data(); }
  void turn() {
    cells_.swap(next_cells_);
    awake_.swap(next_awake_);
  }
  [[nodiscard]] Box box_at(Offset place) const;

 private:
  /// The first row of the patch's own cells.
  [[nodiscard]] std::size_t first_row(PatchNumber number, std::size_t plane = 0) const {
    return (1 + std::size_t{number} * planes_ + plane) * kWindowSide + halo_;
  }
  [[nodiscard]] Offset neighbour_of(Offset place, int direction) const;
  [[nodiscard]] bool is_regular(Offset place) const;
  [[nodiscard]] PatchNumber find(Offset place);
  PatchNumber patch_at(Offset place);
  void grow();
  void flip_row(PatchNumber number, std::size_t plane, int y, PatchRow cells,
                PatchChanges& changes);
  void load_tile(std::size_t plane, Offset corner, const Tile& tile);
  void read_strip(std::span<const PatchNumber> strip, Runs& cells) const;

  const RuleSpec& rule_;
  int halo_;
  int planes_;
  /// Where patch (0, 0) starts, and how many patches a bounded grid has across and down.
  Offset origin_;
  Offset extent_;

  PatchNumber size_ = 0;
  runtime::Buffer<Patch> patches_;
  runtime::Buffer<PatchRow> cells_;
  runtime::Buffer<PatchRow> next_cells_;
  runtime::Buffer<std::uint8_t> awake_;
  runtime::Buffer<std::uint8_t> next_awake_;
  runtime::Buffer<std::uint8_t> uncounted_;
  runtime::HashTable<PatchNumber> table_;
  std::vector<PatchNumber> filled_;
  runtime::Reservation memory_;
};

}  // namespace accrue::life
