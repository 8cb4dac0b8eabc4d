#include "life/search/patch_grid.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <tuple>

namespace accrue::life {
namespace {

constexpr std::size_t kFlagsAtOnce = 64;

std::uint32_t hash_of(Offset place) {
  return static_cast<std::uint32_t>(runtime::mix(runtime::mix(0, place.dx), place.dy));
}

}  // namespace

PatchGrid::PatchGrid(int halo, runtime::MemoryBudget& budget)
    : halo_(halo),
      side_(kWindowSide - 2 * halo),
      origin_((16 - side_) / 2),
      seen_from_{((PatchRow{1} << halo) - 1) << halo, own_bits(),
                 ((PatchRow{1} << halo) - 1) << side_},
      is_awake_(kFlagsAtOnce),
      memory_(budget) {}

void PatchGrid::clear() {
  // A table that one large soup has grown would be slow to clear after every later one.
  constexpr std::size_t kMostKept = 128;
  if (used_ > kMostKept) table_ = runtime::HashTable<std::uint32_t>();
  table_.clear();
  used_ = 0;
  population_ = 0;
  is_awake_.assign(kFlagsAtOnce, 0);
  stale_.clear();
}

Patch* PatchGrid::find(Offset place) {
  const auto matches = [&](std::uint32_t number) { return patches_[number - 1]->place == place; };
  const std::uint32_t number = table_.find(hash_of(place), matches).id;
  return number != 0 ? patches_[number - 1].get() : nullptr;
}

Patch& PatchGrid::patch_at(Offset place) {
  if (Patch* found = find(place)) return *found;
  if (used_ == patches_.size()) {
    memory_.add(sizeof(Patch) + 16 * sizeof(void*));
    patches_.push_back(std::make_unique<Patch>());
    for (PatchList* list : {&stepping_, &stale_}) list->reserve(patches_.size());
  }
  Patch& patch = *patches_[used_++];
  patch.rows = {};
  patch.place = place;
  patch.population = 0;
  patch.number = static_cast<std::uint32_t>(used_);
  if (used_ == is_awake_.size()) is_awake_.resize(used_ + kFlagsAtOnce);
  patch.is_stale = false;
  table_.add({patch.number, hash_of(place)});
  for (int i = 0; i < 9; ++i) {
    Patch* other = find({place.dx + i % 3 - 1, place.dy + i / 3 - 1});
    patch.around[i] = other != nullptr ? other : &blank_;
    patch.around[i]->around[8 - i] = &patch;
  }
  return patch;
}

void PatchGrid::wake_new_patches(const Patch& patch, PatchChanges changes) {
  is_awake_[0] = 0;
  const std::array rows{changes.top, changes.all, changes.bottom};
  for (int i = 0; i < 9; ++i) {
    if (patch.around[i] != &blank_ || (rows[i / 3] & seen_from_[i % 3]) == 0) continue;
    const Patch& made = patch_at({patch.place.dx + i % 3 - 1, patch.place.dy + i / 3 - 1});
    is_awake_[made.number] = 1;
  }
}

const PatchList& PatchGrid::take_awake() {
  constexpr std::uint64_t kBytesToTopBits = 0x0102040810204080;
  stepping_.clear();
  for (std::size_t first = 0; first <= used_; first += kFlagsAtOnce) {
    std::array<std::uint64_t, kFlagsAtOnce / 8> words{};
    std::memcpy(words.data(), &is_awake_[first], kFlagsAtOnce);
    std::memset(&is_awake_[first], 0, kFlagsAtOnce);
    std::uint64_t bits = 0;
    for (std::size_t i = 0; i < words.size(); ++i)
      bits |= words[i] * kBytesToTopBits >> 56 << 8 * i;
    for (; bits != 0; bits &= bits - 1) {
      stepping_.add_if(true, patches_[first + std::countr_zero(bits) - 1].get());
    }
  }
  return stepping_;
}

void PatchGrid::flip(RunSpan cells) {
  Patch* patch = nullptr;
  Box box;
  PatchChanges changes{};
  for (const Run& run : cells) {
    for (std::int64_t x = run.x; x < run.x + run.length; x = box.right()) {
      if (patch == nullptr || !contains(box, {x, run.y, 1, 1})) {
        if (patch != nullptr) note(*patch, std::exchange(changes, {}));
        patch = &patch_at({floor_div(x - origin_, side_), floor_div(run.y - origin_, side_)});
        box = box_at(patch->place);
      }
      const std::int64_t length = std::min(run.x + run.length, box.right()) - x;
      const PatchRow bits = ((PatchRow{1} << length) - 1) << (x - box.x + halo_);
      const std::int64_t y = run.y - box.y;
      patch->rows[y] ^= bits;
      changes.all |= bits;
      changes.top |= y < halo_ ? bits : 0;
      changes.bottom |= y >= side_ - halo_ ? bits : 0;
    }
  }
  if (patch != nullptr) note(*patch, changes);
}

Box PatchGrid::bounds() const {
  Box box;
  for (const auto& patch : std::span(patches_).first(used_)) {
    if (patch->population > 0) box = hull(box, box_at(patch->place));
  }
  return box;
}

void PatchGrid::read(Runs& cells) {
  filled_.clear();
  for (const auto& patch : std::span(patches_).first(used_)) {
    if (patch->population > 0) filled_.push_back(patch.get());
  }
  std::ranges::sort(filled_, {}, [](const Patch* p) { return std::tie(p->place.dy, p->place.dx); });
  cells.clear();
  for (auto first = filled_.begin(); first != filled_.end();) {
    const auto last = std::find_if(first, filled_.end(), [&](const Patch* patch) {
      return patch->place.dy != (*first)->place.dy;
    });
    read_strip({first, last}, cells);
    first = last;
  }
}

void PatchGrid::read_strip(std::span<const Patch* const> strip, Runs& cells) const {
  const std::int64_t top = box_at(strip.front()->place).y;
  for (int y = 0; y < side_; ++y) {
    std::int64_t last_end = INT64_MIN;
    for (const Patch* patch : strip) {
      // Runs start and end where a bit differs from the one before it.
      for (PatchRow edges = patch->rows[y] ^ patch->rows[y] << 1; edges != 0;) {
        const int begin = std::countr_zero(edges);
        edges &= edges - 1;
        const int length = std::countr_zero(edges) - begin;
        edges &= edges - 1;
        const std::int64_t x = box_at(patch->place).x + begin - halo_;
        if (x == last_end) {
          cells.back().length += length;
        } else {
          cells.push_back({x, top + y, length});
        }
        last_end = x + length;
      }
    }
  }
}

}  // namespace accrue::life
