#include <gtest/gtest.h>

#include <map>
#include <tuple>

#include "life/search/zone.hpp"
#include "runtime/random.hpp"

namespace accrue::life {
namespace {

std::vector<Zone> random_zones(std::size_t count, std::int64_t corner, runtime::Random& random) {
  const auto below = [&](std::uint64_t bound) {
    return static_cast<std::int64_t>(random.bits() % bound);
  };
  std::vector<Zone> zones(count);
  for (Zone& zone : zones) {
    zone = {.origin = {corner + below(300), below(300) - corner},
            .right = static_cast<double>(below(20)) / 3,
            .bottom = static_cast<double>(below(20)) / 3,
            .speed_x = static_cast<double>(below(3) - 1) / 4,
            .speed_y = static_cast<double>(below(2)) / 3};
  }
  return zones;
}

TEST(ZoneIndex, FindsTheMeetingsThatALookAtEachPairDoes) {
  using Pace = ZoneIndex::Pace;
  constexpr Offset kReach{2, 2};
  runtime::Random random(5);
  for (const std::size_t count : {1, 12, 13, 40, 400}) {
    const auto zones = random_zones(count, count == 40 ? kMaxCoordinate - 300 : 0, random);
    ZoneIndex index;
    for (std::size_t owner = 0; owner < count; ++owner) index.add(zones[owner], owner);
    index.build();
    for (std::size_t from = 0; from < count; ++from) {
      const Pace pace = std::array{Pace::kSame, Pace::kOther, Pace::kAny}[from % 3];
      const double deadline = from % 2 == 0 ? kNever : 100;
      std::map<std::size_t, double> expected;
      for (std::size_t other = 0; other < count; ++other) {
        const double time = time_to_meet(zones[from], zones[other], kReach);
        const Pace unwanted =
            zones[from].keeps_pace_with(zones[other]) ? Pace::kOther : Pace::kSame;
        if (other != from && pace != unwanted && time < deadline) expected[other] = time;
      }
      std::map<std::size_t, double> found;
      index.for_each_meeting(
          {zones[from], from}, pace, kReach, deadline,
          [&](const ZoneIndex::Entry& entry, double time) { found[entry.owner] = time; });
      ASSERT_EQ(found, expected) << count << ' ' << from;
    }
  }
}

TEST(BoxList, FindsTheNeighbourThatALookAtEachBoxDoes) {
  constexpr std::int64_t kGap = 4;
  runtime::Random random(6);
  const auto random_box = [&] {
    const Zone zone = random_zones(1, 0, random)[0];
    return Box{zone.origin.dx, zone.origin.dy, 1 + zone.origin.dy % 5, 1 + zone.origin.dx % 5};
  };
  BoxList list;
  std::map<std::size_t, Box> boxes;
  for (int round = 0; round < 300; ++round) {
    for (int i = 0; i < 3; ++i) {
      const Box& box = boxes[list.size()] = random_box();
      list.add(box);
    }
    const std::array trail{random_box(), random_box()};
    // The step of the trail, the gap and the number. No meeting is later than every step.
    std::tuple<std::size_t, std::int64_t, std::size_t> best{SIZE_MAX, 0, 0};
    for (const auto& [number, box] : boxes) {
      best = std::min(best, {trail.size(), gap_between(trail[0], box), number});
      for (std::size_t step = 0; step < trail.size(); ++step) {
        const std::int64_t gap = gap_between(trail[step], box);
        if (gap < kGap) best = std::min(best, {step, gap, number});
      }
    }
    ASSERT_EQ(list.first_met_by(trail, kGap), std::get<2>(best)) << round;
    list.remove(std::get<2>(best));
    boxes.erase(std::get<2>(best));
  }
}

}  // namespace
}  // namespace accrue::life
