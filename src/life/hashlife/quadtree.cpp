#include "life/hashlife/quadtree.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <map>

#include "accrue/error.hpp"
#include "runtime/job.hpp"

namespace accrue::life {
namespace {

constexpr int kTileLevel = 6;
constexpr int kHighestLevel = 63;

std::int64_t half_side(int level) { return std::int64_t{1} << (level - 1); }

/// The first and last cells in use, from a square's corner.
struct Extent {
  std::int64_t left = INT64_MAX;
  std::int64_t top = INT64_MAX;
  std::int64_t right = 0;
  std::int64_t bottom = 0;

  void include(const Extent& part, Offset at = {}) {
    left = std::min(left, part.left + at.dx);
    top = std::min(top, part.top + at.dy);
    right = std::max(right, part.right + at.dx);
    bottom = std::max(bottom, part.bottom + at.dy);
  }
};

/// Which of the 32 cells from column `x` of a leaf's row are not dead.
std::uint32_t occupied_at(const Forest& forest, SquareId leaf, std::size_t x, std::size_t y) {
  std::uint32_t cells = 0;
  for (int plane = 0; plane < forest.shape().planes; ++plane) {
    std::uint32_t bits = 0;
    std::memcpy(&bits, forest.leaf_row(leaf, plane, y) + x / 8, sizeof(bits));
    cells |= bits;
  }
  return cells;
}

}  // namespace

Square plant(const Planes& cells, Forest& forest, const runtime::MemoryBudget& budget) {
  const LeafShape& shape = forest.shape();
  const auto side = static_cast<std::int64_t>(shape.side());
  const Box first_leaf{kTreeCentre.dx, kTreeCentre.dy, side, side};
  std::map<Offset, SquareId> squares;  // By their places, counted in squares.
  for (const BitPlane& plane : cells) {
    for (const auto& [corner, tile] : plane.tiles()) {
      cut_along(first_leaf, used_box(corner, tile), [&](const Box&, Offset shift) {
        squares.try_emplace({shift.dx / side, shift.dy / side});
      });
    }
  }
  Bitmap bitmap;
  std::vector<std::uint64_t> words(shape.words());
  for (auto& [place, id] : squares) {
    budget.require(4 * forest.bytes());
    for (std::size_t plane = 0; plane < cells.size() && std::cmp_less(plane, shape.planes);
         ++plane) {
      bitmap.reset(moved(first_leaf, {place.dx * side, place.dy * side}));
      cells[plane].copy_to(bitmap, bitmap.box());
      for (std::int64_t y = 0; y < side; ++y) {
        std::memcpy(reinterpret_cast<std::uint8_t*>(words.data()) + shape.row(plane, y),
                    bitmap.row(y), shape.row_bytes());
      }
    }
    id = forest.make_leaf(words);
  }

  for (int level = shape.level + 1;; ++level) {
    std::map<Offset, Quarters> parents;
    Quarters root{};
    bool fits_root = true;
    for (const auto& [place, id] : squares) {
      const std::size_t quarter = (place.dx & 1) + 2 * (place.dy & 1);
      parents[{place.dx >> 1, place.dy >> 1}][quarter] = root[3 - quarter] = id;
      fits_root &= place.dx >> 1 == place.dx && place.dy >> 1 == place.dy;
    }
    if (fits_root) return forest.trimmed({forest.join(root, level), level});
    squares.clear();
    for (const auto& [place, quarters] : parents) squares[place] = forest.join(quarters, level);
  }
}

Quadtree::Quadtree(const Forest& forest, Square root)
    : forest_(forest.shape()), root_{forest_.copy(forest, root), root.level} {
  if (root.level > kHighestLevel) require_coordinates_fit({INT64_MAX, 0, 1, 1});
  measure();
}

void Quadtree::measure() {
  const LeafShape& shape = forest_.shape();
  std::vector<Extent> leaf_extents(forest_.leaf_count());
  leaf_populations_.resize(forest_.leaf_count());
  for (SquareId leaf = 1; leaf < forest_.leaf_count(); ++leaf) {
    for (std::int64_t y = 0; std::cmp_less(y, shape.side()); ++y) {
      for (std::int64_t x = 0; std::cmp_less(x, shape.side()); x += 32) {
        const std::uint32_t cells = occupied_at(forest_, leaf, x, y);
        if (cells == 0) continue;
        leaf_populations_[leaf] += std::popcount(cells);
        leaf_extents[leaf].include({std::countr_zero(cells), 0, 31 - std::countl_zero(cells), 0},
                                   {x, y});
      }
    }
  }

  const std::span<const Forest::Node> nodes = forest_.nodes();
  const double tiles_in_leaf =
      std::max(static_cast<double>(shape.side() * shape.side()) / 4096, 1.0);
  std::vector<Extent> extents(nodes.size());
  std::vector<double> tiles(nodes.size());
  populations_.resize(nodes.size());
  for (std::size_t id = 1; id < nodes.size(); ++id) {
    const int level = nodes[id].level;
    const bool has_leaves = level - 1 == shape.level;
    for (std::int64_t i = 0; i < 4; ++i) {
      const SquareId quarter = nodes[id].quarters[i];
      if (quarter == 0) continue;
      populations_[id] += (has_leaves ? leaf_populations_ : populations_)[quarter];
      extents[id].include((has_leaves ? leaf_extents : extents)[quarter],
                          {i % 2 * half_side(level), i / 2 * half_side(level)});
      tiles[id] =
          level == kTileLevel ? 1 : tiles[id] + (has_leaves ? tiles_in_leaf : tiles[quarter]);
    }
  }
  if (root_.id == 0) return;

  tile_bytes_ = tiles[root_.id] * shape.planes * BitPlane::kBytesPerTile;
  const auto [left, top, right, bottom] = extents[root_.id];
  const Offset corner{kTreeCentre.dx - half_side(root_.level),
                      kTreeCentre.dy - half_side(root_.level)};
  require_coordinates_fit({corner.dx + left, corner.dy + top, 1, 1});
  require_coordinates_fit({corner.dx + right, corner.dy + bottom, 1, 1});
  box_ = {corner.dx + left, corner.dy + top, right - left + 1, bottom - top + 1};
}

bool Quadtree::is_cheap_to_expand() const {
  return tile_bytes_ <= 0x1p20 + 8 * static_cast<double>(forest_.bytes());
}

void Quadtree::require_listable() const {
  if (tile_bytes_ <= 0x1p30 || is_cheap_to_expand()) return;
  throw LimitError(
      fmt::format("a pattern of {} cells is too large to write cell by cell", population()),
      Cause::kVastPattern);
}

Pattern Quadtree::expand(const Execution& execution) const {
  const runtime::Job job(execution, "laying this pattern out cell by cell");
  job.budget().require(static_cast<std::uint64_t>(std::min(tile_bytes_, 0x1p63)));
  const LeafShape& shape = forest_.shape();
  const auto side = static_cast<std::int64_t>(shape.side());
  Pattern pattern;
  Planes& planes = planes_of(pattern);
  planes.resize(shape.planes);
  Bitmap bitmap;
  for_each_band(box_, shape.level, [&](const Band& band, std::int64_t top) {
    job.stop_if_cancelled();
    for (const auto& [left, leaf] : band) {
      for (int plane = 0; plane < shape.planes; ++plane) {
        bitmap.reset({left, top, side, side});
        for (std::int64_t y = 0; y < side; ++y) {
          std::memcpy(bitmap.row(y), forest_.leaf_row(leaf, plane, y), shape.row_bytes());
        }
        planes[plane].add(bitmap, bitmap.box());
      }
    }
  });
  return pattern;
}

const Pattern& Quadtree::expanded(const Execution& execution) const {
  if (const Pattern* known = expanded_; known == nullptr) {
    auto made = std::make_unique<const Pattern>(expand(execution));
    if (expanded_.compare_exchange_strong(known, made.get())) expansion_ = std::move(made);
  }
  return *expanded_;
}

void Quadtree::for_each_band(const Box& view, int level, const BandVisitor& visit) const {
  const std::int64_t half = half_side(root_.level);
  descend({{kTreeCentre.dx - half, root_.id}}, kTreeCentre.dy - half, root_.level, view,
          std::min(level, root_.level - 1), visit);
}

void Quadtree::descend(const Band& band, std::int64_t top, int level, const Box& view, int goal,
                       const BandVisitor& visit) const {
  if (level == goal) return visit(band, top);
  const std::int64_t half = half_side(level);
  for (const std::int64_t row : {0, 1}) {
    Band part;
    for (const auto& [left, id] : band) {
      for (const std::int64_t column : {0, 1}) {
        const SquareId quarter = forest_.nodes()[id].quarters[2 * row + column];
        const Box box{left + column * half, top + row * half, half, half};
        if (quarter != 0 && !intersection(box, view).empty()) part.emplace_back(box.x, quarter);
      }
    }
    if (!part.empty()) descend(part, top + row * half, level - 1, view, goal, visit);
  }
}

void Quadtree::for_each_square(const Box& view, int level,
                               const std::function<void(Offset, CellCount)>& visit) const {
  const bool are_leaves = std::min(level, root_.level - 1) == forest_.shape().level;
  for_each_band(view, level, [&](const Band& band, std::int64_t top) {
    for (const auto& [left, id] : band) {
      visit({left, top}, (are_leaves ? leaf_populations_ : populations_)[id]);
    }
  });
}

void Quadtree::for_each_run(const Box& view, const std::function<void(const Run&)>& visit) const {
  const LeafShape& shape = forest_.shape();
  const auto side = static_cast<std::int64_t>(shape.side());
  const auto visit_row = [&](SquareId leaf, Offset corner, std::int64_t y) {
    for (std::int64_t first = 0; first < side; first += 32) {
      for (std::uint64_t cells = occupied_at(forest_, leaf, first, y); cells != 0;) {
        const int x = std::countr_zero(cells);
        const int length = shape.planes == 1 ? std::countr_one(cells >> x) : 1;
        cells &= ~ones(x, length);
        const Box run = intersection({corner.dx + first + x, corner.dy + y, length, 1}, view);
        if (!run.empty()) visit({run.x, run.y, run.width, forest_.state_at(leaf, first + x, y)});
      }
    }
  };
  for_each_band(view, shape.level, [&](const Band& band, std::int64_t top) {
    for (std::int64_t y = std::max(top, view.y); y < std::min(top + side, view.bottom()); ++y) {
      for (const auto& [left, leaf] : band) visit_row(leaf, {left, top}, y - top);
    }
  });
}

}  // namespace accrue::life
