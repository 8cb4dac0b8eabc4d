#include "life/search/box_list.hpp"

#include <algorithm>

namespace accrue::life {
namespace {

Zone zone_at_rest(const Box& box) {
  return {.origin = {box.x, box.y},
          .right = static_cast<double>(box.width - 1),
          .bottom = static_cast<double>(box.height - 1)};
}

}  // namespace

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
