#include "life/search/escapees.hpp"

#include <algorithm>

namespace accrue::life {

/// Neither the ship nor the cells in `rest` can spread faster than the rule's growth.
std::int64_t Escapees::safe_steps(const Sighting& ship, const Box& rest,
                                  std::int64_t generation) const {
  if (rest.empty()) return INT32_MAX;
  const std::int64_t gap = gap_between(ship.box(generation), rest);
  const std::int64_t spare = gap - 2 * rule_.neighbourhood.radius().dx;
  return std::min<std::int64_t>(spare / (2 * rule_.growth), INT32_MAX);
}

bool Escapees::will_meet_another(std::size_t ship, Offset reach, std::int64_t generation) const {
  const Sighting& sighting = ships_[ship].sighting;
  double deadline = kNever;
  for (std::size_t i = 0; i < sighting.species->zones.size(); ++i) {
    zones_.for_each_meeting({sighting.zone(i, generation), ship}, ZoneIndex::Pace::kAny, reach,
                            deadline, [&](const ZoneIndex::Entry&, double) { deadline = 0; });
  }
  return deadline == 0;
}

void Escapees::retire(const Survey& survey, std::int64_t generation) {
  if (std::ranges::none_of(survey.known(), &Sighting::moves)) return;
  Box rest;
  for (const RunSpan stranger : survey.strangers()) rest = hull(rest, box_of(stranger));
  for (const Sighting& sighting : survey.known()) {
    if (!sighting.moves()) rest = hull(rest, sighting.box(generation));
  }
  const std::size_t retired = ships_.size();
  for (const Sighting& ship : survey.known()) {
    if (ship.moves() && safe_steps(ship, rest, generation) >= 3 * Field::kStride / 2) {
      ships_.push_back({ship, generation});  // `recall` looks at the ships that stay, too.
    }
  }
  if (ships_.size() == retired) return;

  zones_.clear();
  for (std::size_t ship = 0; ship < ships_.size(); ++ship) {
    const Sighting& sighting = ships_[ship].sighting;
    for (std::size_t i = 0; i < sighting.species->zones.size(); ++i) {
      zones_.add(sighting.zone(i, generation), ship);
    }
  }
  zones_.build();
  std::size_t kept = retired;
  for (std::size_t ship = retired; ship < ships_.size(); ++ship) {
    job_.stop_if_cancelled();
    if (will_meet_another(ship, survey.reach(), generation)) continue;
    cells_.clear();
    ships_[ship].sighting.append_cells(cells_, generation);
    field_.remove(cells_);
    ships_[kept++] = ships_[ship];
  }
  ships_.resize(kept);
}

void Escapees::recall(std::int64_t generation) {
  const auto is_due = [&](const Ship& ship) {
    return ship.safe_until < generation + Field::kStride;
  };
  if (std::ranges::none_of(ships_, is_due)) return;
  Box rest = field_.bounds();
  for (bool has_grown = false;;) {
    job_.stop_if_cancelled();
    std::size_t kept = 0;
    for (Ship& ship : ships_) {
      if (has_grown || is_due(ship)) {
        ship.safe_until = generation + safe_steps(ship.sighting, rest, generation);
      }
      if (!is_due(ship)) {
        ships_[kept++] = ship;
        continue;
      }
      cells_.clear();
      ship.sighting.append_cells(cells_, generation);
      field_.add(cells_);
      rest = hull(rest, box_of(cells_));
      has_grown = true;
    }
    if (kept == ships_.size()) return;
    // All are looked at again. Each ship of a row brings back the next, in one order or the other.
    ships_.resize(kept);
    std::ranges::reverse(ships_);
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
