#include "life/search/survey.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace accrue::life {

Survey::Survey(const RuleSpec& rule, Catalogue& catalogue, const runtime::Job& job)
    : catalogue_(catalogue),
      job_(job),
      reach_{2 * rule.neighbourhood.radius().dx, 2 * rule.neighbourhood.radius().dy} {}

void Survey::take(RunSpan cells, std::int64_t generation) {
  generation_ = generation;
  clusters_.find(cells, reach_);
  known_.clear();
  unknown_.clear();
  for (std::size_t i = 0; i < clusters_.size(); ++i) {
    if (const auto occurrence = catalogue_.find(clusters_[i], generation)) {
      known_.push_back(*occurrence);
    } else {
      unknown_.push_back(clusters_[i]);
    }
  }
}

bool Survey::study_unknown(std::int64_t most_steps) {
  // What has gone into a group leaves a blank, so that the others keep their numbers in `boxes_`.
  boxes_.clear();
  bool all_repeat = true;
  for (std::size_t i = unknown_.size(); all_repeat && i-- > 0;) {
    const RunSpan cluster = std::exchange(unknown_[i], {});
    if (cluster.empty()) continue;
    if (i < boxes_.size()) boxes_.remove(i);
    group_.assign(cluster.begin(), cluster.end());
    all_repeat = study_with_neighbours(most_steps);
  }
  std::erase_if(unknown_, [](RunSpan cluster) { return cluster.empty(); });
  std::erase_if(known_, [](const Occurrence& occurrence) { return occurrence.entry == nullptr; });
  return all_repeat;
}

/// Adds neighbours to `group_` until it repeats, and returns whether it does.
bool Survey::study_with_neighbours(std::int64_t most_steps) {
  constexpr int kMostNeighbours = 32;
  // A group that spreads or runs on and on is most likely chaos, which no neighbour will tame.
  std::int64_t steps_left = 4 * most_steps;
  for (int taken = 0;
       !catalogue_.find(group_, generation_) && !catalogue_.learn(group_, most_steps, trail_);) {
    steps_left -= std::ssize(trail_);
    if (++taken > kMostNeighbours || steps_left < 0 || !take_in_neighbour()) return false;
  }
  known_.push_back(catalogue_.find(group_, generation_).value());
  return true;
}

bool Survey::study_as_one(std::int64_t most_steps) {
  constexpr std::int64_t kStepsAlone = 256;
  group_.clear();
  Box rest;
  for (const RunSpan cluster : std::exchange(unknown_, {})) {
    if (catalogue_.find(cluster, generation_) || catalogue_.learn(cluster, kStepsAlone, trail_)) {
      known_.push_back(catalogue_.find(cluster, generation_).value());
    } else {
      append_moved(group_, cluster, {});
      rest = hull(rest, box_of(cluster));
    }
  }
  for (const Occurrence& occurrence : known_) {
    if (!occurrence.moves()) rest = hull(rest, occurrence.box(generation_));
  }
  if (rest.empty()) return false;
  std::erase_if(known_, [&](const Occurrence& occurrence) {
    const bool is_inside = gap_between(occurrence.box(generation_), rest) < reach_.dx;
    if (is_inside) occurrence.append_cells(group_, generation_);
    return is_inside;
  });
  tidy(group_);
  if (!catalogue_.find(group_, generation_) && !catalogue_.learn(group_, most_steps, trail_))
    return false;
  known_.push_back(catalogue_.find(group_, generation_).value());
  return true;
}

/// Adds to `group_` the cluster that its trail came within reach of first, or else the nearest.
bool Survey::take_in_neighbour() {
  const std::size_t unknown = unknown_.size();
  for (std::size_t i = boxes_.size(); i < unknown + known_.size(); ++i) {
    boxes_.add(i < unknown ? box_of(unknown_[i]) : known_[i - unknown].box(generation_));
  }
  trail_.insert(trail_.begin(), box_of(group_));
  const auto neighbour = boxes_.first_met_by(trail_, reach_.dx);
  if (!neighbour) return false;
  boxes_.remove(*neighbour);
  if (*neighbour < unknown) {
    append_moved(group_, std::exchange(unknown_[*neighbour], {}), {});
  } else {
    std::exchange(known_[*neighbour - unknown], {}).append_cells(group_, generation_);
  }
  tidy(group_);
  return true;
}

/// Puts neighbours into one of `groups_`, and returns whether there are any.
bool Survey::find_neighbours() {
  zones_.clear();
  for (std::size_t owner = 0; owner < known_.size(); ++owner) {
    for (std::size_t i = 0; i < known_[owner].entry->zones.size(); ++i) {
      zones_.add(known_[owner].zone(i, generation_), owner);
    }
  }
  zones_.build();
  groups_.reset(known_.size());
  bool found = false;
  for (const ZoneIndex::Entry& entry : zones_.entries()) {
    // Two still lifes are as they were when they were found to be out of reach.
    if (entry.zone.is_still_life) continue;
    job_.stop_if_cancelled();
    zones_.for_each_meeting(entry, ZoneIndex::Pace::kSame, reach_, kNever,
                            [&](const ZoneIndex::Entry& other, double /*time*/) {
                              groups_.join(entry.owner, other.owner);
                              found = true;
                            });
  }
  return found;
}

bool Survey::join_neighbours(std::int64_t most_steps) {
  while (find_neighbours()) {
    order_.resize(known_.size());
    std::iota(order_.begin(), order_.end(), 0);
    std::ranges::sort(order_, {}, [&](std::size_t member) { return groups_.find(member); });
    joined_.clear();
    for (auto first = order_.begin(); first != order_.end();) {
      const auto last = std::find_if(first, order_.end(), [&](std::size_t member) {
        return groups_.find(member) != groups_.find(*first);
      });
      if (!join({first, last}, most_steps)) return false;
      first = last;
    }
    known_.swap(joined_);
  }
  return true;
}

bool Survey::join(std::span<const std::size_t> members, std::int64_t most_steps) {
  if (members.size() == 1) {
    joined_.push_back(known_[members[0]]);
    return true;
  }
  group_.clear();
  std::int64_t period = 1;
  for (const std::size_t member : members) {
    known_[member].append_cells(group_, generation_);
    period =
        std::min(std::lcm(period, known_[member].entry->cycle.period()), Catalogue::kLongestPeriod);
  }
  tidy(group_);
  auto occurrence = catalogue_.find(group_, generation_);
  if (!occurrence && catalogue_.learn(group_, std::max(period, most_steps), trail_)) {
    occurrence = catalogue_.find(group_, generation_);
  }
  if (occurrence) joined_.push_back(*occurrence);
  return occurrence.has_value();
}

double Survey::time_to_first_meeting() const {
  double first = kNever;
  for (const ZoneIndex::Entry& entry : zones_.entries()) {
    if (!entry.zone.moves()) continue;
    job_.stop_if_cancelled();
    zones_.for_each_meeting(entry, ZoneIndex::Pace::kOther, reach_, first,
                            [&](const ZoneIndex::Entry& /*other*/, double time) { first = time; });
  }
  return first;
}

}  // namespace accrue::life
