#include "life/search/zone.hpp"

#include <algorithm>
#include <cmath>

namespace accrue::life {
namespace {

/// Far more than rounding can lose, and far less than a cell.
constexpr double kSlack = 1e-6;

struct Times {
  double first = 0;
  double last = kNever;

  /// Keeps the times t at which `least` <= `distance` + `speed` t <= `most`.
  void keep(double distance, double speed, double least, double most) {
    const double slack = kSlack + std::abs(distance) * 1e-12;
    least -= distance + slack;
    most -= distance - slack;
    if (speed == 0) {
      if (least > 0 || most < 0) last = -1;
      return;
    }
    first = std::max(first, (speed > 0 ? least : most) / speed);
    last = std::min(last, (speed > 0 ? most : least) / speed);
  }
};

constexpr std::size_t kMostZonesInLeaf = 12;

/// Of zones that keep pace.
Zone hull_of(std::span<const ZoneIndex::Entry> entries) {
  Zone all = entries.front().zone;
  for (const auto& [zone, owner] : entries.subspan(1)) {
    const auto dx = static_cast<double>(zone.origin.dx - all.origin.dx);
    const auto dy = static_cast<double>(zone.origin.dy - all.origin.dy);
    all.left = std::min(all.left, dx + zone.left);
    all.right = std::max(all.right, dx + zone.right);
    all.top = std::min(all.top, dy + zone.top);
    all.bottom = std::max(all.bottom, dy + zone.bottom);
  }
  // Far more than rounding loses here, or than `time_to_meet` allows for it.
  const double margin = 1e-9 * (all.right - all.left + all.bottom - all.top);
  all.left -= margin;
  all.right += margin;
  all.top -= margin;
  all.bottom += margin;
  return all;
}

Zone zone_at_rest(const Box& box) {
  return {.origin = {box.x, box.y},
          .right = static_cast<double>(box.width - 1),
          .bottom = static_cast<double>(box.height - 1)};
}

}  // namespace

Zone Zone::later(std::int64_t steps, Offset by) const {
  Zone zone = *this;
  zone.origin = {origin.dx + by.dx, origin.dy + by.dy};
  const double dx = speed_x * static_cast<double>(steps);
  const double dy = speed_y * static_cast<double>(steps);
  zone.left += dx;
  zone.right += dx;
  zone.top += dy;
  zone.bottom += dy;
  return zone;
}

Box Zone::box() const {
  const auto x = static_cast<std::int64_t>(std::floor(left));
  const auto y = static_cast<std::int64_t>(std::floor(top));
  return {origin.dx + x, origin.dy + y, static_cast<std::int64_t>(std::ceil(right)) - x + 1,
          static_cast<std::int64_t>(std::ceil(bottom)) - y + 1};
}

Zone zone_of(const Cycle& cycle) {
  const auto period = static_cast<double>(cycle.period());
  const Box first = box_of(cycle.phases[0]);
  Zone zone{.origin = {first.x, first.y},
            .speed_x = static_cast<double>(cycle.move.dx) / period,
            .speed_y = static_cast<double>(cycle.move.dy) / period};
  zone.is_still_life = !zone.moves();
  for (std::int64_t phase = 0; phase < cycle.period(); ++phase) {
    const Box box = box_of(cycle.phases[phase]);
    const auto steps = static_cast<double>(phase);
    const double x = static_cast<double>(box.x - first.x) - zone.speed_x * steps;
    const double y = static_cast<double>(box.y - first.y) - zone.speed_y * steps;
    zone.left = std::min(zone.left, x);
    zone.top = std::min(zone.top, y);
    zone.right = std::max(zone.right, x + static_cast<double>(box.width - 1));
    zone.bottom = std::max(zone.bottom, y + static_cast<double>(box.height - 1));
    zone.is_still_life = zone.is_still_life && cycle.phases[phase] == cycle.phases[0];
  }
  return zone;
}

double time_to_meet(const Zone& a, const Zone& b, Offset reach) {
  const auto reach_x = static_cast<double>(reach.dx);
  const auto reach_y = static_cast<double>(reach.dy);
  Times times;
  times.keep(static_cast<double>(b.origin.dx - a.origin.dx), b.speed_x - a.speed_x,
             a.left - b.right - reach_x, a.right - b.left + reach_x);
  times.keep(static_cast<double>(b.origin.dy - a.origin.dy), b.speed_y - a.speed_y,
             a.top - b.bottom - reach_y, a.bottom - b.top + reach_y);
  return times.first <= times.last ? times.first : kNever;
}

void ZoneIndex::build() {
  nodes_.assign(1, {0, entries_.size()});
  if (entries_.size() <= kMostZonesInLeaf) return;
  for (std::size_t node = 0; node < nodes_.size(); ++node) split(node);
}

void ZoneIndex::split(std::size_t node) {
  const std::size_t begin = nodes_[node].begin;
  const std::size_t end = nodes_[node].end;
  const std::span<Entry> part = std::span(entries_).subspan(begin, end - begin);
  const auto keeps_pace = [first = part.front().zone](const Entry& entry) {
    return entry.zone.keeps_pace_with(first);
  };
  const bool has_hull = std::ranges::all_of(part, keeps_pace);
  nodes_[node].has_hull = has_hull;
  if (has_hull) nodes_[node].hull = hull_of(part);
  if (part.size() <= kMostZonesInLeaf) return;

  std::size_t middle = part.size() / 2;
  if (has_hull) {
    const Zone& hull = nodes_[node].hull;
    const bool is_wide = hull.right - hull.left > hull.bottom - hull.top;
    const auto place = [&](const Entry& entry) {
      const Zone& zone = entry.zone;
      return is_wide ? static_cast<double>(zone.origin.dx - hull.origin.dx) + zone.left
                     : static_cast<double>(zone.origin.dy - hull.origin.dy) + zone.top;
    };
    std::ranges::nth_element(part, part.begin() + std::ssize(part) / 2, {}, place);
  } else {
    middle = part.size() - std::ranges::partition(part, keeps_pace).size();
  }
  nodes_[node].first_child = nodes_.size();
  nodes_.push_back({begin, begin + middle});
  nodes_.push_back({begin + middle, end});
}

std::optional<std::size_t> BoxList::first_met_by(std::span<const Box> trail, std::int64_t gap) {
  Box swept;
  for (const Box& box : trail) swept = hull(swept, box);
  list_near(swept, gap);
  const auto nearest_to = [&](const Box& box) {
    return std::ranges::min(near_, {}, [&](std::size_t i) { return gap_between(box, boxes_[i]); });
  };
  for (const Box& box : near_.empty() ? trail.first(0) : trail) {
    if (const std::size_t i = nearest_to(box); gap_between(box, boxes_[i]) < gap) return i;
  }
  near_.clear();
  for (std::size_t i = 0; i < boxes_.size(); ++i) {
    if (!boxes_[i].empty()) near_.push_back(i);
  }
  return near_.empty() ? std::nullopt : std::optional(nearest_to(trail.front()));
}

/// In ascending order.
void BoxList::list_near(const Box& area, std::int64_t gap) {
  constexpr std::size_t kCostOfIndexing = 100;  // In looks at one box.
  if (const std::size_t rest = boxes_.size() - indexed_;
      rest > 0 && rest > kCostOfIndexing * boxes_.size() / rest) {
    index_.clear();
    for (indexed_ = 0; indexed_ < boxes_.size(); ++indexed_) {
      if (!boxes_[indexed_].empty()) index_.add(zone_at_rest(boxes_[indexed_]), indexed_);
    }
    index_.build();
  }
  near_.clear();
  const auto consider = [&](std::size_t i) {
    if (!boxes_[i].empty() && gap_between(area, boxes_[i]) < gap) near_.push_back(i);
  };
  if (indexed_ > 0) {
    index_.for_each_meeting({zone_at_rest(area), SIZE_MAX}, ZoneIndex::Pace::kAny, {gap, gap},
                            kNever,
                            [&](const ZoneIndex::Entry& entry, double) { consider(entry.owner); });
    std::ranges::sort(near_);
  }
  for (std::size_t i = indexed_; i < boxes_.size(); ++i) consider(i);
}

}  // namespace accrue::life
