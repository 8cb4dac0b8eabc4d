#include "life/identify/growth.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace accrue::life {
namespace {

constexpr std::size_t kPeaksInADoubling = 8;
constexpr std::size_t kLatestKept = 1 << 14;

bool is_between(double value, double least, double most) { return value >= least && value <= most; }

}  // namespace

void GrowthRecord::add(std::uint64_t population) {
  most_ = std::max(most_, population);
  ++steps_;
  // The first doublings have under eight steps, so their peaks repeat.
  const std::uint64_t octave = std::bit_floor(steps_);
  if (steps_ % std::max<std::uint64_t>(octave / kPeaksInADoubling, 1) == 0) {
    peaks_.insert(peaks_.end(), std::max<std::uint64_t>(kPeaksInADoubling / octave, 1),
                  static_cast<double>(most_));
  }
  latest_.push_back(population);
  if (latest_.size() > std::min<std::uint64_t>(steps_ / 2, kLatestKept)) latest_.pop_front();
}

/// 0 before the first step.
double GrowthRecord::peak(std::size_t doublings_ago) const {
  const std::size_t back = doublings_ago * kPeaksInADoubling;
  return back < peaks_.size() ? peaks_[peaks_.size() - 1 - back] : 0;
}

double GrowthRecord::rise() const { return peak(1) > 0 ? peak(0) / peak(1) : 0; }

/// The gain in one doubling of the time over that in the one before, or 0.
double GrowthRecord::gain_ratio(std::size_t doublings_ago) const {
  const double last = peak(doublings_ago);
  const double middle = peak(doublings_ago + 1);
  const double first = peak(doublings_ago + 2);
  return first > 0 && middle > first ? (last - middle) / (middle - first) : 0;
}

bool GrowthRecord::is_quadratic() const {
  return is_between(gain_ratio(0), 2.9, 6) && is_between(gain_ratio(1), 2.3, 8);
}

/// Guns and clean puffers do. The period of the last so many changes comes from their longest
/// border.
bool GrowthRecord::gains_periodically(std::size_t least_changes) const {
  constexpr std::size_t kLeastRepeats = 3;
  const auto ago = [&](std::size_t steps) { return latest_[latest_.size() - 1 - steps]; };
  const auto change = [&](std::size_t steps) { return ago(steps) - ago(steps + 1); };
  std::vector<std::size_t> borders{0};
  for (std::size_t i = 1, border = 0; i + 1 < latest_.size(); ++i) {
    while (border > 0 && change(i) != change(border)) border = borders[border - 1];
    borders.push_back(border += change(i) == change(border) ? 1 : 0);
    const std::size_t period = borders.size() - border;
    if (borders.size() >= std::max(least_changes, kLeastRepeats * period))
      return ago(0) > ago(period);
  }
  return false;
}

/// Dirty puffers do: over two doublings of the time, the peaks double and stay near one line.
bool GrowthRecord::gains_steadily() const {
  constexpr double kTolerance = 0.08;
  if (peaks_.size() <= 8 * kPeaksInADoubling) return false;
  const std::size_t first = peaks_.size() - 1 - 2 * kPeaksInADoubling;
  const auto time_of = [](std::size_t peak) {
    const auto eighths = static_cast<double>(kPeaksInADoubling + peak % kPeaksInADoubling);
    return std::ldexp(eighths, static_cast<int>(peak / kPeaksInADoubling));
  };
  const double gain = peaks_.back() - peaks_[first];
  for (std::size_t peak = first; peak < peaks_.size(); ++peak) {
    const double line = peaks_[first] + gain * (time_of(peak) / time_of(first) - 1) / 3;
    if (std::abs(peaks_[peak] - line) > kTolerance * gain) return false;
  }
  return gain >= peaks_[first];
}

bool GrowthRecord::grows_periodically() const { return gains_periodically(latest_.size() - 1); }

Identity::Growth GrowthRecord::verdict() const {
  using Growth = Identity::Growth;
  if (gains_periodically(std::max<std::size_t>(latest_.size() / 4, 24))) return Growth::kLinear;
  // A pattern that has yet to settle can look like anything for a while.
  if (is_quadratic() && gain_ratio(2) >= 2) return Growth::kQuadratic;
  const auto doubles = [&](std::size_t ago) { return is_between(gain_ratio(ago), 1.6, 2.5); };
  const bool replicates = doubles(0) && doubles(1) && doubles(2);
  return replicates || gains_steadily() ? Growth::kLinear : Growth::kUnknown;
}

}  // namespace accrue::life
