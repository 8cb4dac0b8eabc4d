#include "tile/states/tracks.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "accrue/error.hpp"
#include "runtime/wording.hpp"

namespace accrue::tile {

Tracks::Tracks(const CellOrder& order, Sharing sharing, const Job& job)
    : order_(order), places_(order.cover().conditions().end()) {
  // On a uniform route no tile reaches further along a track than a digit has bits.
  std::optional<Touches> touches;
  if (!order.is_uniform()) touches.emplace(order, job);
  list_visits(touches ? &*touches : nullptr);
  place_by_position(touches ? &*touches : nullptr);
  constexpr std::size_t kFewLevels = 32;
  if (touches && sharing == Sharing::kAllowed &&
      levels_.size() > 4 * touches->widest + kFewLevels) {
    place_by_time(*touches);
  }
  constexpr std::size_t kMostLevels = 8 * kMaxShortSide;
  if (levels_.size() > kMostLevels) {
    throw LimitError("the board is too wide: its frontier has over " +
                     runtime::with_commas(kMostLevels) + " tracks");
  }
}

Level::Kind Tracks::kind_of(CellId id) const {
  if (id < order_.cover().space().places()) return Level::Kind::kCells;
  return order_.cover().conditions().is_point(id) ? Level::Kind::kPoints : Level::Kind::kLines;
}

void Tracks::list_visits(const Touches* touches) {
  std::multimap<std::uint32_t, CellId> extras;
  for (CellId id = order_.cover().space().places(); id < places_.size(); ++id) {
    if (touches->last[id] != Touches::kNever) {
      extras.emplace(touches->last[id], id);
    } else if (kind_of(id) == Level::Kind::kLines) {
      visits_.push_back(id);  // Nothing can cut it, which ends the sweep at once.
    }
  }
  auto next = extras.begin();
  for (std::uint32_t rank = 0; rank < order_.cells().size(); ++rank) {
    visits_.push_back(order_.cells()[rank]);
    for (; next != extras.end() && next->first == rank; ++next) visits_.push_back(next->second);
  }
}

void Tracks::place_by_position(const Touches* touches) {
  const Space& space = order_.cover().space();
  const int axis = order_.route().axis;
  std::array<int, 2> others{axis == 0 ? 1 : 0, axis == 2 ? 1 : 2};
  if (order_.route().is_turned) std::swap(others[0], others[1]);

  std::map<std::array<int, 4>, std::uint32_t> numbers;
  for (const CellId id : visits_) {
    const Level::Kind kind = kind_of(id);
    const int middle = kind == Level::Kind::kCells ? 1 : 0;
    const Cell at = middle == 1 ? space.cell(id) : order_.cover().conditions().position(id);
    const bool is_far =
        order_.is_folded() && 2 * (at - space.origin())[axis] + middle > space.sides()[axis];
    const std::array key{is_far ? 1 : 0, 2 * at[others[0]] + middle, 2 * at[others[1]] + middle,
                         static_cast<int>(kind)};
    places_[id].level = numbers.try_emplace(key, numbers.size()).first->second;
  }
  std::vector<Place> next(numbers.size());
  for (const auto& [key, number] : numbers) {
    next[number].level = levels_.size();
    levels_.push_back({static_cast<Level::Kind>(key.back())});
  }
  for (const CellId id : visits_) {
    Place& place = next[places_[id].level];
    places_[id] = {place.level, place.index++};
  }
  if (touches != nullptr) split_long_queues(*touches);
}

void Tracks::split_long_queues(const Touches& touches) {
  // For each level, the rank at which each thing on it is visited.
  std::vector<std::vector<std::uint32_t>> visited(levels_.size());
  std::vector<std::uint32_t> parts(levels_.size(), 1);
  for (const CellId id : visits_) {
    const auto [level, index] = places_[id];
    std::vector<std::uint32_t>& ranks = visited[level];
    const auto gone = std::ranges::lower_bound(ranks, touches.first[id]) - ranks.begin();
    const std::uint32_t room = 64 / levels_[level].bits_each();
    parts[level] = std::max<std::uint32_t>(parts[level], (index - gone) / room + 1);
    ranks.push_back(touches.last[id] == Touches::kNever ? 0 : touches.last[id]);
  }
  std::vector<std::uint32_t> starts;
  for (const Level& level : std::exchange(levels_, {})) {
    starts.push_back(levels_.size());
    levels_.insert(levels_.end(), parts[starts.size() - 1], level);
  }
  for (const CellId id : visits_) {
    const auto [level, index] = places_[id];
    places_[id] = {starts[level] + index % parts[level], index / parts[level]};
  }
}

void Tracks::place_by_time(const Touches& touches) {
  const auto rank_or_start = [](std::uint32_t rank) { return rank == Touches::kNever ? 0 : rank; };
  std::vector<CellId> arrivals = visits_;
  std::ranges::stable_sort(arrivals, {},
                           [&](CellId id) { return rank_or_start(touches.first[id]); });
  levels_.clear();
  std::vector<std::uint32_t> counts;
  std::set<std::pair<Level::Kind, std::uint32_t>> free;
  auto gone = visits_.begin();
  for (const CellId id : arrivals) {
    for (; rank_or_start(touches.last[*gone]) < rank_or_start(touches.first[id]); ++gone) {
      free.emplace(kind_of(*gone), places_[*gone].level);
    }
    const auto found = free.lower_bound({kind_of(id), 0});
    std::uint32_t level = levels_.size();
    if (found != free.end() && found->first == kind_of(id)) {
      level = free.extract(found).value().second;
    } else {
      levels_.push_back({kind_of(id)});
      counts.push_back(0);
    }
    places_[id] = {level, counts[level]++};
  }
}

}  // namespace accrue::tile
