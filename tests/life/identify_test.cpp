#include "accrue/life/identify.hpp"

#include <gtest/gtest.h>

#include "accrue/life/files.hpp"
#include "life/identify/find_cycle.hpp"
#include "life/worlds.hpp"
#include "support/errors.hpp"

namespace accrue::life {
namespace {

using Kind = Identity::Kind;

Identity identity_of(std::string_view rle, std::string_view rule = "B3/S23",
                     std::uint64_t most = 500) {
  return identify(parse_universe(rle, Rule(rule)), most);
}

TEST(Identify, KnowsTheClassicPatterns) {
  EXPECT_EQ(identity_of("2o$2o!"), (Identity{Kind::kStillLife, 1}));
  EXPECT_EQ(identity_of("2o$o!"), (Identity{Kind::kStillLife, 1, 0, 0, 1}));
  EXPECT_EQ(identity_of("10o!"), (Identity{Kind::kOscillator, 15, 0, 0, 2}));
  EXPECT_EQ(identity_of("bo$2bo$3o!"), (Identity{Kind::kSpaceship, 4, 1, 1, 0}));
  EXPECT_EQ(identity_of("bo2bo$o$o3bo$4o!"), (Identity{Kind::kSpaceship, 4, -2, 0, 0}));
  EXPECT_EQ(identity_of("6bo$2o$bo3b3o!"), (Identity{Kind::kDies, 0, 0, 0, 130}));  // Diehard.
  EXPECT_EQ(identity_of("b2o$2o$bo!"), Identity{});                                 // R-pentomino.
}

TEST(Identify, AShipKeepsFlyingOnATorusButNotOnAPlane) {
  EXPECT_EQ(identity_of("3o$o$bo!", "B3/S23:T7,6"), (Identity{Kind::kSpaceship, 4, -1, -1, 0}));
  EXPECT_EQ(identity_of("bo$2bo$3o!", "B3/S23:P30,30").kind, Kind::kStillLife);
}

TEST(Identify, AnEmptyGridHasNotDiedIfItFillsAgain) {
  EXPECT_EQ(identity_of("x = 0, y = 0\n!", "B0/S:T4,4"), (Identity{Kind::kOscillator, 2}));
}

TEST(Identify, CountsFromTheGenerationInTheFile) {
  EXPECT_EQ(identity_of("#CXRLE Gen=100\n2o$o!").settles_at, 101U);
  const std::string last = "#CXRLE Gen=18446744073709551615\n";
  EXPECT_EQ(identity_of(last + "2o$2o!").settles_at, UINT64_MAX);
  EXPECT_REFUSED(identity_of(last + "2o$o!"), LimitError, "2^64 - 1");
  EXPECT_REFUSED(identity_of(last + "o!"), LimitError, "2^64 - 1");
}

TEST(Identify, ComparesEveryCellOfACrowdedTorus) {
  Pattern crowd = soup({-200, -200, 400, 380}, 0.5, 1);
  const Rule drift("R1,C2,S1,B1,N@80:T400");
  EXPECT_EQ(identify(Universe(drift, crowd), 9), (Identity{Kind::kSpaceship, 1, 1, 1, 0}));

  // Only the last rows differ, and no row or column changes its population.
  Pattern other = crowd;
  crowd.set({0, 190, 1});
  crowd.set({5, 195, 1});
  other.set({5, 190, 1});
  other.set({0, 195, 1});
  EXPECT_FALSE(move_between(crowd, other, spec_of(drift)));
}

/// The shortest move of all, by trying each.
std::optional<Offset> shortest_by_trial(const naive::Cells& from, const naive::Cells& to,
                                        const Box& grid) {
  const auto wrap = [](auto value, auto first, auto size) {
    return first + (value - first + size) % size;
  };
  for (std::int64_t length = 0; length <= grid.width + grid.height; ++length) {
    for (std::int64_t dx = grid.width / 2; 2 * dx > -grid.width; --dx) {
      for (std::int64_t dy = grid.height / 2; 2 * dy > -grid.height; --dy) {
        if (std::abs(dx) + std::abs(dy) != length) continue;
        naive::Cells image;
        for (const auto& [at, state] : from) {
          image[{wrap(at.first + dx, grid.x, grid.width),
                 wrap(at.second + dy, grid.y, grid.height)}] = state;
        }
        if (image == to) return Offset{dx, dy};
      }
    }
  }
  return std::nullopt;
}

TEST(Identify, FindsTheShortestMoveBetweenNearlyPeriodicPatterns) {
  runtime::Random random(3);
  int found = 0;
  for (int round = 0; round < 400; ++round) {
    const Offset period{random.between(1, 3), random.between(1, 3)};
    const Rule rule = Rule("1/1/3").on_grid(Topology::kTorus, period.dx * random.between(1, 4),
                                            period.dy * random.between(1, 4));
    const Box grid = rule.grid();
    std::vector<int> motif(9);
    for (int& state : motif) state = random.below(3);
    const auto wallpaper = [&] {
      const Offset phase{random.between(0, 2), random.between(0, 2)};
      naive::Cells cells;
      for (std::int64_t i = 0; i < grid.width * grid.height; ++i) {
        const int state =
            motif[(i + phase.dx) % period.dx + 3 * ((i / grid.width + phase.dy) % period.dy)];
        if (state != 0) cells[{grid.x + i % grid.width, grid.y + i / grid.width}] = state;
      }
      for (int holes = round % 3; holes > 0 && !cells.empty(); --holes) {
        cells.erase(std::next(cells.begin(), random.below(cells.size())));
      }
      return cells;
    };
    const naive::Cells from = wallpaper();
    const naive::Cells to = wallpaper();
    const auto move = move_between(test::to_pattern(from), test::to_pattern(to), spec_of(rule));
    ASSERT_EQ(move, shortest_by_trial(from, to, grid)) << round;
    found += move.value_or(Offset{}) != Offset{};
  }
  EXPECT_GT(found, 100);
}

TEST(Identify, KnowsAFleetOnATorus) {
  Pattern fleet;
  for (std::int64_t at = -10'000; at < 10'000; at += 10) {
    if (at == 5'000) continue;
    fleet.set({at + 1, at});
    fleet.set({at + 2, at + 1});
    fleet.set({at, at + 2, 3});
  }
  EXPECT_EQ(identify(Universe(Rule("B3/S23:T20000"), fleet), 9),
            (Identity{Kind::kSpaceship, 4, 1, 1, 0}));
}

TEST(Identify, CountsItsCopiesAgainstTheMemoryAllowed) {
  const Execution tight{.max_memory = 3'000'000};
  Universe universe(Rule("B3/S23:T2200"), soup({-1100, -1100, 2200, 2200}, 0.5, 1), tight);
  universe.step(1);
  EXPECT_REFUSED(identify(universe, 1, {}, tight), LimitError,
                 "identifying this pattern needs more");
}

/// The least cell of all placements, so that moved copies compare equal.
naive::Cells up_to_moves(const naive::Cells& cells, const naive::LifeRule& rule) {
  naive::Cells least = cells;
  if (rule.grid == 'P') return least;
  least.clear();
  for (const auto& [origin, unused] : cells) {
    naive::Cells shifted;
    for (const auto& [at, state] : cells) {
      auto [x, y] = std::pair(at.first - origin.first, at.second - origin.second);
      if (rule.grid == 'T') x = (x + rule.width) % rule.width, y = (y + rule.height) % rule.height;
      shifted[{x, y}] = state;
    }
    if (least.empty() || shifted < least) least = shifted;
  }
  return least;
}

TEST(Identify, AgreesWithRememberingEveryGeneration) {
  runtime::Random random(1);
  int cycles = 0;
  for (int round = 0; round < 150; ++round) {
    const naive::LifeRule rule{
        .survival = {2, 3}, .birth = {3}, .grid = "\0PT"[round % 3], .width = 6, .height = 5};
    naive::Cells cells = test::to_cells(soup({-2, -2, 4, 4}, 0.5, random.bits()));
    const Universe start(Rule(test::spell(rule)), test::to_pattern(cells));
    std::map<naive::Cells, std::uint64_t> seen;
    while (seen.size() < 40 && !cells.empty() &&
           seen.emplace(up_to_moves(cells, rule), seen.size()).second) {
      cells = naive::step(rule, cells, 1);
    }
    if (seen.size() == 40 || seen.empty()) continue;
    const Identity found = identify(start, seen.size());
    const std::uint64_t settles_at =
        cells.empty() ? seen.size() : seen.at(up_to_moves(cells, rule));
    EXPECT_EQ(found.settles_at, settles_at) << round;
    EXPECT_EQ(found.period, seen.size() - settles_at) << round;
    EXPECT_EQ(identify(start, seen.size() - 1).kind, Kind::kUnknown) << round;
    cycles += found.period > 0;
  }
  EXPECT_GT(cycles, 40);
}

TEST(Identify, SpellsSpeedsTheUsualWay) {
  const auto speed = [](std::uint64_t period, int dx, int dy) {
    return Identity{Kind::kSpaceship, period, dx, dy}.speed();
  };
  EXPECT_EQ(speed(4, -1, 1), "c/4 diagonal");
  EXPECT_EQ(speed(4, 0, -2), "c/2 orthogonal");
  EXPECT_EQ(speed(31, 9, 0), "9c/31 orthogonal");
  EXPECT_EQ(speed(1, 1, 0), "c orthogonal");
  EXPECT_EQ(speed(6, -1, 2), "(2,1)c/6 oblique");
}

TEST(Identify, ASpeedKeepsItsNameWhenTheShipIsTurned) {
  for (auto [move, name] : std::vector<std::pair<Offset, std::string>>{
           {{2, 0}, "c/3 orthogonal"}, {{2, 1}, "c/3 diagonal"}, {{4, 1}, "(4,1)c/6 oblique"}}) {
    for (int turn = 0; turn < 6; ++turn, move = {move.dx - move.dy, move.dx}) {
      const auto speed = [](std::int64_t dx, std::int64_t dy, Lattice lattice) {
        return Identity{Kind::kSpaceship, 6, dx, dy, 0, lattice}.speed();
      };
      EXPECT_EQ(speed(move.dx, move.dy, Lattice::kHexagonal), name);
      EXPECT_EQ(speed(move.dy, move.dx, Lattice::kHexagonal), name);
      EXPECT_EQ(speed(2 * move.dx - move.dy, move.dy, Lattice::kTriangular), name);
    }
  }
  EXPECT_EQ(identity_of("o!", "R1,C2,S,B1,N@80H").speed(), "c orthogonal");
  EXPECT_EQ(identity_of("o!", "R1,C2,S,B1,N@80").speed(), "c diagonal");
}

}  // namespace
}  // namespace accrue::life
