#include "life/search/zone_index.hpp"

#include <algorithm>

namespace accrue::life {
namespace {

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

}  // namespace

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

}  // namespace accrue::life
