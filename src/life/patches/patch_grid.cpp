#include "life/patches/patch_grid.hpp"

#include <algorithm>
#include <bit>

namespace accrue::life {
namespace {

std::uint32_t hash_of(Offset place) {
  return static_cast<std::uint32_t>(runtime::mix(runtime::mix(0, place.dx), place.dy));
}

/// Where the patches start along one side of a grid, so that none is narrower than a halo.
std::int64_t first_edge(std::int64_t start, std::int64_t length, int side, int halo) {
  return length % side == 0 || length % side >= halo ? start : start - side / 2;
}

template <class T>
void enlarge(runtime::Buffer<T>& buffer, std::size_t size) {
  runtime::Buffer<T> larger(size);
  std::ranges::copy(buffer.span(), larger.data());
  buffer.swap(larger);
}

}  // namespace

bool fits_patches(const RuleSpec& rule) {
  const bool fits_bytes = rule.range <= kMostHalo && rule.state_weights.empty() &&
                          rule.possible.most - rule.possible.least <= UINT8_MAX &&
                          !rule.neighbourhood.alternates() && !rule.odd_rule &&
                          !rule.fills_empty_space;
  return (fits_rows(rule) || fits_bytes) &&
         std::min(rule.grid.width, rule.grid.height) >= kMostHalo;
}

PatchGrid::PatchGrid(const RuleSpec& rule, runtime::MemoryBudget& budget)
    : rule_(rule),
      halo_(halo_for(rule)),
      planes_(planes_for(rule.states)),
      origin_{(16 - side()) / 2, (16 - side()) / 2},  // The usual soup lies in a patch's middle.
      memory_(budget) {
  if (const Box& grid = rule.grid; rule.topology != Topology::kUnbounded) {
    origin_ = {first_edge(grid.x, grid.width, side(), halo_),
               first_edge(grid.y, grid.height, side(), halo_)};
    extent_ = {ceil_div(grid.right() - origin_.dx, side()),
               ceil_div(grid.bottom() - origin_.dy, side())};
  }
  grow();
  clear();
}

std::uint64_t PatchGrid::bytes_each(const RuleSpec& rule) {
  constexpr std::uint64_t kEachPlane =
      2 * sizeof(PatchRow) * kWindowSide + BitPlane::kBytesPerTile / 2;
  return sizeof(Patch) + 2 * runtime::HashTable<PatchNumber>::kBytesEach +
         planes_for(rule.states) * kEachPlane;
}

void PatchGrid::grow() {
  const std::size_t capacity = std::max(2 * patches_.size(), kFlagsAtOnce);
  if (capacity > INT32_MAX)
    throw LimitError("a pattern would have over 2^31 patches", Cause::kMemory);
  memory_.add((capacity - patches_.size()) * bytes_each(rule_));
  for (auto* cells : {&cells_, &next_cells_})
    enlarge(*cells, (capacity * planes_ + 2) * kWindowSide);
  for (auto* flags : {&awake_, &next_awake_, &uncounted_}) enlarge(*flags, capacity);
  enlarge(patches_, capacity);
}

void PatchGrid::clear() {
  // A table that one large pattern has grown would be slow to clear after every later one.
  constexpr std::size_t kMostKept = 128;
  if (size_ > kMostKept) table_ = runtime::HashTable<PatchNumber>();
  table_.clear();
  for (auto* flags : {&awake_, &uncounted_}) std::fill_n(flags->data(), size_, 0);
  size_ = 1;
}

Box PatchGrid::box_at(Offset place) const {
  const Box box{origin_.dx + place.dx * side(), origin_.dy + place.dy * side(), side(), side()};
  return rule_.topology == Topology::kUnbounded ? box : intersection(box, rule_.grid);
}

Offset PatchGrid::neighbour_of(Offset place, int direction) const {
  const Offset next{place.dx + direction % 3 - 1, place.dy + direction / 3 - 1};
  if (rule_.topology != Topology::kTorus) return next;
  return {floor_mod(next.dx, extent_.dx), floor_mod(next.dy, extent_.dy)};
}

bool PatchGrid::is_regular(Offset place) const {
  if (rule_.topology == Topology::kUnbounded) return true;
  const Box box = box_at(place);
  const Box north_west = box_at(neighbour_of(place, 0));
  return std::min({box.width, box.height, north_west.width, north_west.height}) == side() &&
         (rule_.topology == Topology::kTorus || contains(rule_.grid, grown(box, {halo_, halo_})));
}

PatchNumber PatchGrid::find(Offset place) {
  const auto matches = [&](PatchNumber number) { return patches_[number].place == place; };
  return table_.find(hash_of(place), matches).id;
}

PatchNumber PatchGrid::patch_at(Offset place) {
  if (const PatchNumber found = find(place); found != 0) return found;
  if (size_ == patches_.size()) grow();
  const PatchNumber number = size_++;
  for (PatchRow* windows : {cells(), next_cells()}) {
    for (int plane = 0; plane < planes_; ++plane) {
      std::fill_n(windows + (std::size_t{number} * planes_ + plane) * kWindowSide, kWindowSide, 0);
    }
  }
  const Box box = box_at(place);
  Patch& patch = patches_[number] = {.width = static_cast<std::uint8_t>(box.width),
                                     .height = static_cast<std::uint8_t>(box.height),
                                     .is_regular = is_regular(place),
                                     .place = place};
  table_.add({number, hash_of(place)});
  for (int i = 0; i < 9; ++i) {
    patch.around[i] = i == 4 ? number : find(neighbour_of(place, i));
    patches_[patch.around[i]].around[8 - i] = number;
  }
  return number;
}

void PatchGrid::note(PatchNumber number, PatchChanges changes) {
  uncounted_[number] = 1;
  Patch compass{.around = {0, 1, 2, 3, 4, 5, 6, 7, 8}};
  std::array<std::uint8_t, 9> sees{};
  wake_around(compass, changes, halo_, patches_[number].width, sees.data());
  for (int i = 0; i < 9; ++i) {
    if (sees[i] == 0) continue;
    PatchNumber other = patches_[number].around[i];
    if (other == 0) {
      const Offset place = neighbour_of(patches_[number].place, i);
      if (box_at(place).empty()) continue;
      other = patch_at(place);
    }
    awake_[other] = 1;
  }
}

void PatchGrid::wake_all() { std::fill_n(awake() + 1, size_ - 1, 1); }

void PatchGrid::flip_row(PatchNumber number, std::size_t plane, int y, PatchRow cells,
                         PatchChanges& changes) {
  const PatchRow bits = cells << halo_;
  cells_[first_row(number, plane) + y] ^= bits;
  changes.all |= bits;
  changes.top |= y < halo_ ? bits : 0;
  changes.bottom |= y >= patches_[number].height - halo_ ? bits : 0;
}

void PatchGrid::flip(RunSpan cells) {
  PatchNumber number = 0;
  Box box;
  PatchChanges changes;
  for (const Run& run : cells) {
    for (std::int64_t x = run.x; x < run.x + run.length; x = box.right()) {
      if (!contains(box, {x, run.y, 1, 1})) {
        if (number != 0) note(number, std::exchange(changes, {}));
        number =
            patch_at({floor_div(x - origin_.dx, side()), floor_div(run.y - origin_.dy, side())});
        box = box_at(patches_[number].place);
      }
      const auto length = static_cast<int>(std::min(run.x + run.length, box.right()) - x);
      flip_row(number, 0, static_cast<int>(run.y - box.y),
               row_of_ones(static_cast<int>(x - box.x), length), changes);
    }
  }
  if (number != 0) note(number, changes);
}

void PatchGrid::load_tile(std::size_t plane, Offset corner, const Tile& tile) {
  const Box first_patch{origin_.dx, origin_.dy, side(), side()};
  cut_along(first_patch, used_box(corner, tile), [&](const Box& piece, Offset shift) {
    const auto rows = std::span(tile.rows).subspan(piece.y - corner.dy, piece.height);
    const Word columns = ones(piece.x - corner.dx, piece.width);
    if (std::ranges::all_of(rows, [&](Word row) { return (row & columns) == 0; })) return;
    const PatchNumber number = patch_at({shift.dx / side(), shift.dy / side()});
    const Box box = box_at(patches_[number].place);
    PatchChanges changes;
    auto y = static_cast<int>(piece.y - box.y);
    for (const Word row : rows) {
      const Word cells = (row & columns) >> (piece.x - corner.dx) << (piece.x - box.x);
      flip_row(number, plane, y++, static_cast<PatchRow>(cells), changes);
    }
    note(number, changes);
  });
}

void PatchGrid::load(const Planes& cells) {
  clear();
  for (std::size_t plane = 0; plane < cells.size(); ++plane) {
    for (const auto& [corner, tile] : cells[plane].tiles()) load_tile(plane, corner, tile);
  }
  if (!rule_.fills_empty_space) return;
  for (Offset place; place.dy < extent_.dy; ++place.dy) {
    for (place.dx = 0; place.dx < extent_.dx; ++place.dx) patch_at(place);
  }
  wake_all();
}

void PatchGrid::store(Planes& cells) const {
  Bitmap bitmap;
  for (std::size_t plane = 0; plane < cells.size(); ++plane) {
    cells[plane].clear();
    for (PatchNumber number = 1; number < size_; ++number) {
      const auto rows = cells_.span().subspan(first_row(number, plane), patches_[number].height);
      if (std::ranges::all_of(rows, [](PatchRow row) { return row == 0; })) continue;
      bitmap.reset(box_at(patches_[number].place));
      std::ranges::transform(rows, bitmap.row(0), [&](PatchRow row) { return row >> halo_; });
      cells[plane].add(bitmap, bitmap.box());
    }
  }
}

Box PatchGrid::bounds() const {
  Offset least{INT64_MAX, INT64_MAX};
  Offset most{INT64_MIN, INT64_MIN};
  for (const Patch& patch : patches_.span().first(size_)) {
    if (patch.population == 0) continue;
    least = {std::min(least.dx, patch.place.dx), std::min(least.dy, patch.place.dy)};
    most = {std::max(most.dx, patch.place.dx), std::max(most.dy, patch.place.dy)};
  }
  return least.dx <= most.dx ? hull(box_at(least), box_at(most)) : Box{};
}

void PatchGrid::read(Runs& cells) {
  const auto place_of = [&](PatchNumber number) { return patches_[number].place; };
  filled_.clear();
  for (PatchNumber number = 1; number < size_; ++number) {
    if (patches_[number].population > 0) filled_.push_back(number);
  }
  std::ranges::sort(filled_, {}, [&](PatchNumber number) {
    return std::pair(place_of(number).dy, place_of(number).dx);
  });
  cells.clear();
  for (auto first = filled_.begin(); first != filled_.end();) {
    const auto last = std::find_if(first, filled_.end(), [&](PatchNumber number) {
      return place_of(number).dy != place_of(*first).dy;
    });
    read_strip({first, last}, cells);
    first = last;
  }
}

void PatchGrid::read_strip(std::span<const PatchNumber> strip, Runs& cells) const {
  const Box first = box_at(patches_[strip.front()].place);
  for (int y = 0; y < first.height; ++y) {
    std::int64_t last_end = INT64_MIN;
    for (const PatchNumber number : strip) {
      const PatchRow row = cells_[first_row(number) + y];
      // Runs start and end where a bit differs from the one before it.
      for (PatchRow edges = row ^ row << 1; edges != 0;) {
        const int begin = std::countr_zero(edges);
        edges &= edges - 1;
        const int length = std::countr_zero(edges) - begin;
        edges &= edges - 1;
        const std::int64_t x = box_at(patches_[number].place).x + begin - halo_;
        if (x == last_end) {
          cells.back().length += length;
        } else {
          cells.push_back({x, first.y + y, length});
        }
        last_end = x + length;
      }
    }
  }
}

}  // namespace accrue::life
