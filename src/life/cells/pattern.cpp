#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <span>
#include <tuple>

#include "accrue/error.hpp"
#include "life/cells/planes.hpp"
#include "runtime/job.hpp"
#include "runtime/random.hpp"

namespace accrue::life {
namespace {

/// The tiles of all planes at one place.
struct Stack {
  Offset corner;
  std::array<const Tile*, kMaxPlanes> tiles;
};

/// Calls `visit(stack)` once for each place where some plane has a tile.
template <class Visit>
void for_each_stack(const Planes& planes, Visit visit) {
  for (std::size_t first = 0; first < planes.size(); ++first) {
    for (const auto& [corner, tile] : planes[first].tiles()) {
      Stack stack{corner, {}};
      bool seen_before = false;
      for (std::size_t plane = 0; plane < planes.size() && !seen_before; ++plane) {
        stack.tiles[plane] = plane == first ? &tile : &planes[plane].tile(corner);
        seen_before = plane < first && stack.tiles[plane]->used_rows != 0;
      }
      if (!seen_before) visit(stack);
    }
  }
}

Word occupied(const Stack& stack, std::size_t planes, int y) {
  Word cells = 0;
  for (std::size_t plane = 0; plane < planes; ++plane) cells |= stack.tiles[plane]->rows[y];
  return cells;
}

/// Calls `visit(run)` for the runs in row `y` of a stack.
template <class Visit>
void for_each_run_in_row(const Stack& stack, std::size_t planes, int y, Visit visit) {
  for (Word left = occupied(stack, planes, y); left != 0;) {
    const int x = std::countr_zero(left);
    unsigned bits = 0;
    Word alike = left >> x;
    for (std::size_t plane = 0; plane < planes; ++plane) {
      const Word row = stack.tiles[plane]->rows[y] >> x;
      bits |= (row & 1) << plane;
      alike &= (row & 1) != 0 ? row : ~row;
    }
    const int length = std::countr_one(alike);
    visit(Run{stack.corner.dx + x, stack.corner.dy + y, length, state_of(bits)});
    left &= ~Word{1} << (x + length - 1);
  }
}

constexpr int kDensityBits = 24;

/// 64 bits, each set with probability `chance` / 2^24. ORing a fair bit in turns a probability p
/// into (1 + p) / 2, and ANDing into p / 2, so the digits of the chance are taken lowest first.
Word biased_word(runtime::Random& random, std::uint32_t chance) {
  if (chance >> kDensityBits != 0) return ~Word{0};
  Word word = 0;
  for (int digit = std::countr_zero(chance); digit < kDensityBits; ++digit) {
    word = (chance >> digit & 1) != 0 ? word | random.bits() : word & random.bits();
  }
  return word;
}

}  // namespace

Box box_of(const Planes& planes) {
  Box box;
  for (const BitPlane& plane : planes) {
    for (const auto& [corner, tile] : plane.tiles()) box = hull(box, used_box(corner, tile));
  }
  return box;
}

int highest_state(const Planes& planes) {
  if (planes.size() <= 1) return bytes_held(planes) > 0 ? 1 : 0;
  unsigned highest = 0;
  for_each_stack(planes, [&](const Stack& stack) {
    for (int y = 0; y < kWordBits; ++y) {
      // From the top plane down, keep the cells that have its bit if any do.
      Word leaders = ~Word{0};
      unsigned bits = 0;
      for (std::size_t plane = planes.size(); plane-- > 0;) {
        if (const Word ahead = leaders & stack.tiles[plane]->rows[y]) {
          leaders = ahead;
          bits |= 1U << plane;
        }
      }
      highest = std::max(highest, bits);
    }
  });
  return state_of(highest);
}

void require_coordinates_fit(const Box& box) {
  if (!contains(kEverywhere, box)) {
    throw LimitError("the pattern reaches past 4 * 10^18, the largest coordinate");
  }
}

Pattern::Pattern() = default;
Pattern::Pattern(const Pattern& other) = default;
Pattern::Pattern(Pattern&& other) noexcept = default;
Pattern& Pattern::operator=(const Pattern& other) = default;
Pattern& Pattern::operator=(Pattern&& other) noexcept = default;
Pattern::~Pattern() = default;

void Pattern::set(const Run& run) {
  require_coordinates_fit({run.x, run.y, run.length, 1});
  const unsigned bits = plane_bits(run.state);
  planes_.resize(std::max<std::size_t>(planes_.size(), std::bit_width(bits)));
  for (std::size_t plane = 0; plane < planes_.size(); ++plane) {
    planes_[plane].fill(run.x, run.y, run.length, (bits >> plane & 1) != 0);
  }
}

std::uint8_t Pattern::at(std::int64_t x, std::int64_t y) const {
  unsigned bits = 0;
  for (std::size_t plane = 0; plane < planes_.size(); ++plane) {
    bits |= unsigned{planes_[plane].at(x, y)} << plane;
  }
  return state_of(bits);
}

std::uint64_t Pattern::population() const {
  std::uint64_t cells = 0;
  for_each_stack(planes_, [&](const Stack& stack) {
    for (int y = 0; y < kWordBits; ++y) {
      if (const Word row = occupied(stack, planes_.size(), y)) cells += std::popcount(row);
    }
  });
  return cells;
}

Box Pattern::box() const { return box_of(planes_); }

void Pattern::for_each_run(const std::function<void(const Run&)>& visit) const {
  std::vector<Stack> stacks;
  if (!planes_.empty()) stacks.reserve(planes_.front().tiles().size());
  for_each_stack(planes_, [&](const Stack& stack) { stacks.push_back(stack); });
  std::ranges::sort(stacks, {}, [](const Stack& s) { return std::tie(s.corner.dy, s.corner.dx); });

  Run open{.length = 0};  // Held back, since it may go on in the next tile.
  const auto extend = [&](const Run& run) {
    if (run.y == open.y && run.x == open.x + open.length && run.state == open.state) {
      open.length += run.length;
      return;
    }
    if (open.length > 0) visit(open);
    open = run;
  };
  for (auto first = stacks.begin(); first != stacks.end();) {
    const auto last = std::find_if(first, stacks.end(),
                                   [&](const Stack& s) { return s.corner.dy != first->corner.dy; });
    for (int y = 0; y < kWordBits; ++y) {
      for (const Stack& stack : std::span(first, last)) {
        for_each_run_in_row(stack, planes_.size(), y, extend);
      }
    }
    first = last;
  }
  if (open.length > 0) visit(open);
}

Pattern Pattern::moved_by(std::int64_t dx, std::int64_t dy) const {
  Box target = box();
  if (target.empty()) return {};
  if (__builtin_add_overflow(target.x, dx, &target.x)) target.x = INT64_MAX;
  if (__builtin_add_overflow(target.y, dy, &target.y)) target.y = INT64_MAX;
  require_coordinates_fit(target);

  Pattern result;
  result.planes_.resize(planes_.size());
  Bitmap carrier;
  for (std::size_t plane = 0; plane < planes_.size(); ++plane) {
    for (const auto& [corner, tile] : planes_[plane].tiles()) {
      const Box used = used_box(corner, tile);
      carrier.reset(moved(used, {dx, dy}));
      planes_[plane].copy_to(carrier, used, {dx, dy});
      result.planes_[plane].add(carrier, carrier.box());
    }
  }
  return result;
}

bool operator==(const Pattern& a, const Pattern& b) {
  // One may have more planes than the other, all of them blank.
  const std::size_t shared = std::min(a.planes_.size(), b.planes_.size());
  return bytes_held(a.planes_) == bytes_held(b.planes_) &&
         std::ranges::equal(std::span(a.planes_).first(shared), std::span(b.planes_).first(shared));
}

Pattern soup(const Box& area, double density, std::uint64_t seed, const Execution& execution) {
  if (std::isnan(density) || density < 0 || density > 1)
    throw InputError("a soup's density must be from 0 to 1");
  if (area.empty()) return {};
  require_coordinates_fit(area);
  const runtime::Job job(execution, "this soup");
  job.budget().require(tile_bytes(area));

  const auto chance = static_cast<std::uint32_t>(std::lround(std::ldexp(density, kDensityBits)));
  runtime::Random random(seed);
  Pattern pattern;
  BitPlane& alive = planes_of(pattern).emplace_back();
  Bitmap block;
  // Users keep seeds, so the order in which the blocks draw their bits must never change.
  cut_along({area.x, area.y, kWordBits, kWordBits}, area, [&](const Box& piece, Offset) {
    job.stop_if_cancelled();
    block.reset(piece);
    for (std::int64_t y = 0; y < piece.height; ++y) *block.row(y) = biased_word(random, chance);
    alive.add(block, piece);
  });
  return pattern;
}

}  // namespace accrue::life
