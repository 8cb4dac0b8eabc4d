#include "life/search/escapees.hpp"

#include <algorithm>
#include <cmath>

namespace accrue::life {

/// Neither the ship nor the cells in `rest` can spread faster than the rule's growth.
std::int64_t Escapees::safe_steps(const Sighting& ship, const Box& rest,
                                  std::int64_t generation) const {
  if (rest.empty()) return INT32_MAX;
  const std::int64_t gap = gap_between(ship.box(generation), rest);
  const std::int64_t spare = gap - 2 * rule_.neighbourhood.radius().dx;
  return std::min<std::int64_t>(spare / (2 * rule_.growth), INT32_MAX);
}

bool Escapees::will_meet_another(const Sighting& ship, Offset reach,
                                 std::int64_t generation) const {
  for (std::size_t i = 0; i < ship.species->zones.size(); ++i) {
    const Zone zone = ship.zone(i, generation);
    for (const Ship& other : ships_) {
      for (std::size_t j = 0; j < other.sighting.species->zones.size(); ++j) {
        if (time_to_meet(zone, other.sighting.zone(j, generation), reach) < HUGE_VAL) return true;
      }
    }
  }
  return false;
}

void Escapees::retire(const Survey& survey, std::int64_t generation) {
  if (std::ranges::none_of(survey.known(), &Sighting::moves)) return;
  Box rest;
  for (const RunSpan stranger : survey.strangers()) rest = hull(rest, box_of(stranger));
  for (const Sighting& sighting : survey.known()) {
    if (!sighting.moves()) rest = hull(rest, sighting.box(generation));
  }
  for (const Sighting& ship : survey.known()) {
    if (!ship.moves() || safe_steps(ship, rest, generation) < 3 * Field::kStride / 2 ||
        will_meet_another(ship, survey.reach(), generation)) {
      continue;
    }
    cells_.clear();
    ship.append_cells(cells_, generation);
    field_.remove(cells_);
    ships_.push_back({ship, generation});  // `recall` looks at the ships that stay, too.
  }
}

void Escapees::recall(std::int64_t generation) {
  const auto is_due = [&](const Ship& ship) {
    return ship.safe_until < generation + Field::kStride;
  };
  if (std::ranges::none_of(ships_, is_due)) return;
  Box rest = field_.bounds();
  for (std::size_t i = 0; i < ships_.size(); ++i) {
    Ship& ship = ships_[i];
    if (is_due(ship)) ship.safe_until = generation + safe_steps(ship.sighting, rest, generation);
    if (!is_due(ship)) continue;
    cells_.clear();
    ship.sighting.append_cells(cells_, generation);
    field_.add(cells_);
    ships_.erase(ships_.begin() + static_cast<std::ptrdiff_t>(i));
    // The field has grown, so all are looked at again.
    rest = hull(rest, box_of(cells_));
    for (Ship& other : ships_) other.safe_until = generation;
    i = SIZE_MAX;
  }
}

void Escapees::add_to(Survey& survey) const {
  for (const Ship& ship : ships_) survey.add(ship.sighting);
}

std::uint64_t Escapees::population(std::int64_t generation) const {
  std::uint64_t cells = 0;
  for (const Ship& ship : ships_) {
    const std::vector<std::uint64_t>& phases = ship.sighting.species->populations;
    cells += phases[(generation - ship.sighting.since) % std::ssize(phases)];
  }
  return cells;
}

}  // namespace accrue::life
