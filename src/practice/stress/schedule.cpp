#include "practice/stress/schedule.hpp"

#include <algorithm>

namespace accrue::practice {
namespace {

using PerFamily = std::array<std::uint64_t, kFamilyNames.size()>;

/// The large cases take nearly all the time, so they are few.
PerFamily shares_of(std::uint64_t cases) {
  const std::uint64_t largest = cases < 5 ? 0 : cases < 20 ? 1 : 2 + cases / 100;
  const std::uint64_t worst = cases < 8 ? 0 : 1;
  const std::uint64_t overflow = cases < 10 ? 0 : std::max<std::uint64_t>(cases / 15, 2);
  const std::uint64_t quarter = cases / 4;
  return {
      cases - 2 * quarter - overflow - largest - worst, quarter, quarter, overflow, largest, worst};
}

}  // namespace

std::vector<Slot> schedule_of(std::uint64_t cases) {
  constexpr PerFamily kFirstRound{6, 4, 6, 2, 0, 0};
  const PerFamily shares = shares_of(cases);
  std::vector<Slot> schedule;
  for (const bool first_round : {true, false}) {
    for (std::size_t family = 0; family < shares.size(); ++family) {
      for (std::uint64_t turn = 0; turn < shares.at(family); ++turn) {
        if ((turn < kFirstRound.at(family)) != first_round) continue;
        schedule.push_back({static_cast<Family>(family), turn});
      }
    }
  }
  return schedule;
}

}  // namespace accrue::practice
