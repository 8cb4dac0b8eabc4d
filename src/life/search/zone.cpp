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

}  // namespace accrue::life
