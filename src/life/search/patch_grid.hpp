// A pattern in patches so small that a row, with all the cells that it sees, fits 32 bits:
//
//     bit 0     halo                    halo + side     32
//         | west's | the patch's own cells | east's |
//
// A patch keeps only its own bits. It sleeps until a cell changes within it or within its halo, so
// ash that is the same after each pass costs nothing.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "life/cells/runs.hpp"
#include "life/objects/field.hpp"
#include "runtime/hash_table.hpp"
#include "runtime/memory_budget.hpp"

namespace accrue::life {

using PatchRow = std::uint32_t;
inline constexpr int kWindowSide = 32;
inline constexpr int kLeastHalo = 4;
inline constexpr int kMostHalo = 7;
inline constexpr int kMostPatchRows = kWindowSide - 2 * kLeastHalo;

struct alignas(64) Patch {
  using Rows = std::array<PatchRow, kMostPatchRows>;
  static constexpr int kSelf = 4;

  Rows rows{};
  Rows next{};
  /// The three by three around it, in reading order. One that does not exist is a blank stand-in.
  std::array<Patch*, 9> around{};
  /// Counted in patches.
  Offset place;
  std::uint32_t population = 0;
  /// From 1, in the order made. The blank stand-in is 0.
  std::uint32_t number = 0;
  /// Whether `population` is out of date.
  bool is_stale = false;
};

/// The bits that changed in any row of a patch, and in those that the patches above and below see.
struct PatchChanges {
  PatchRow top;
  PatchRow all;
  PatchRow bottom;
};

/// A list that is added to without a branch, since no processor could predict it.
class PatchList {
 public:
  void reserve(std::size_t patches) { items_.resize(patches + 1); }
  void clear() { size_ = 0; }
  void add_if(bool wanted, Patch* patch) {
    items_[size_] = patch;
    size_ += wanted ? 1 : 0;
  }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] Patch& operator[](std::size_t index) const { return *items_[index]; }

 private:
  std::vector<Patch*> items_;
  std::size_t size_ = 0;
};

class PatchGrid {
 public:
  PatchGrid(int halo, runtime::MemoryBudget& budget);
  PatchGrid(const PatchGrid&) = delete;
  PatchGrid& operator=(const PatchGrid&) = delete;

  [[nodiscard]] int halo() const { return halo_; }
  [[nodiscard]] int side() const { return side_; }
  [[nodiscard]] PatchRow own_bits() const { return ((PatchRow{1} << side_) - 1) << halo_; }

  void clear();
  /// Turns these cells from dead to alive, or back.
  void flip(RunSpan cells);

  /// The patches to step. They count as asleep from now on, unless `note` wakes them again.
  const PatchList& take_awake();

  /// Wakes the patches that see these changes.
  void note(Patch& patch, const PatchChanges& changes) {
    stale_.add_if(changes.all != 0 && !patch.is_stale, &patch);
    patch.is_stale |= changes.all != 0;
    const std::array rows{changes.top, changes.all, changes.bottom};
    const std::array<PatchRow, 3> seen_from = seen_from_;
    std::uint8_t* const flags = is_awake_.data();
#pragma GCC unroll 9
    for (int i = 0; i < 9; ++i) {
      flags[patch.around[i]->number] |= (rows[i / 3] & seen_from[i % 3]) != 0 ? 1 : 0;
    }
    if (flags[0] != 0) [[unlikely]]
      wake_new_patches(patch, changes);
  }

  /// `count(rows)` counts bits, in the way that is best for the processor.
  template <class Count>
  std::uint64_t population(Count count) {
    for (std::size_t i = 0; i < stale_.size(); ++i) {
      Patch& patch = stale_[i];
      population_ -= patch.population;
      population_ += patch.population = count(patch.rows);
      patch.is_stale = false;
    }
    stale_.clear();
    return population_;
  }

  /// These two need `population` to have been called since the last change.
  [[nodiscard]] Box bounds() const;
  void read(Runs& cells);

 private:
  [[nodiscard]] Box box_at(Offset place) const {
    return {origin_ + place.dx * side_, origin_ + place.dy * side_, side_, side_};
  }
  [[nodiscard]] Patch* find(Offset place);
  Patch& patch_at(Offset place);
  void wake_new_patches(const Patch& patch, PatchChanges changes);
  void read_strip(std::span<const Patch* const> strip, Runs& cells) const;

  Patch blank_;
  int halo_;
  int side_;
  /// Where patch (0, 0) starts, so that the usual soup lies in its middle.
  int origin_;
  /// The bits of a row that are seen from the west, from within, and from the east.
  std::array<PatchRow, 3> seen_from_;
  /// The first `used_` are in use.
  std::vector<std::unique_ptr<Patch>> patches_;
  std::size_t used_ = 0;
  /// Their numbers, by place.
  runtime::HashTable<std::uint32_t> table_;
  /// 0 or 1 by the number of the patch, in whole sets of 64.
  std::vector<std::uint8_t> is_awake_;
  PatchList stepping_;
  PatchList stale_;
  std::vector<const Patch*> filled_;
  std::uint64_t population_ = 0;
  runtime::Reservation memory_;
};

/// Whether the rule is unbounded and has two states, a radius of 7 at most, and sums that fit a
/// byte; and is the same for every cell and generation.
[[nodiscard]] bool fits_patches(const RuleSpec& rule);

/// The fastest field for a rule that `fits_patches`. The arguments must outlive it.
[[nodiscard]] std::unique_ptr<Field> make_patch_field(const RuleSpec& rule, runtime::Job& job);

}  // namespace accrue::life
