#include "accrue/life/search.hpp"

#include <atomic>
#include <sstream>

#include "life/objects/orientation.hpp"
#include "life/rule/rule_spec.hpp"
#include "life/search/soup_runner.hpp"
#include "life/worlds.hpp"
#include "naive/census.hpp"
#include "support/errors.hpp"
#include "support/every_execution.hpp"

namespace accrue::life {
namespace {

Census searched(Search plan, const Execution& execution = {}) {
  Census counted;
  plan.root = "k_accrue";
  search(plan, counted, {}, execution);
  return counted;
}

Pattern soup_of(const Rule& rule, const SoupRecipe& recipe, std::uint64_t number = 0,
                const std::string& root = "k_accrue") {
  return search_soup({.rule = rule, .root = root, .recipe = recipe}, number);
}

struct Trial {
  Search plan;
  /// By when its soups have settled and their ships have parted, and how far apart objects are
  /// safe.
  std::uint64_t generations;
  int distance;
};

/// Steps each whole soup plainly, and hands what is left to the twin.
Census plain_census(const Trial& trial) {
  const Rule& rule = trial.plan.rule;
  Census counted;
  for (std::uint64_t i = trial.plan.first; i < trial.plan.first + trial.plan.soups; ++i) {
    Universe whole(rule, soup_of(rule, trial.plan.recipe, i), {.threads = 1});
    whole.set_algorithm(Algorithm::kPlain);
    whole.step(trial.generations);
    const naive::Cells ash = test::to_cells(whole.pattern());
    const auto step = [&](const naive::Cells& cells) {
      whole.set_pattern(test::to_pattern(cells));
      whole.step();
      return test::to_cells(whole.pattern());
    };
    Census one{.soups = 1, .searched = {{i, i + 1}}};
    for (const auto& [code, count] : naive::census(ash, step, trial.distance, rule.states(), 1)) {
      one.entries[code] = {count, {i}};
    }
    counted.merge(one);
  }
  return counted;
}

using Searching = test::EveryExecution;

TEST_P(Searching, CountsAsTheTwinDoes) {
  static const std::vector<Trial> kTrials{
      {{Rule("Life"), "k_accrue", 0, 8}, 4000, 4},
      {{Rule("Life"), "k_accrue", 20, 2, {"D2_+1", 9, 6, 0.4}}, 3000, 4},
      {{Rule("HighLife"), "k_accrue", 0, 4}, 2000, 4},
      {{Rule("Bosco"), "k_accrue", 0, 14}, 1200, 20},
      {{Rule("r2b263060se00068"), "k_accrue", 0, 40}, 600, 7},
      {{Rule("R8,C0,M1,S80..136,B80..106,NM"), "k_accrue", 0, 3, {"C1", 28, 28}}, 600, 24},
      {{Rule("B3/S2-i34q"), "k_accrue", 0, 6}, 2000, 4},
      {{Rule("345/3/6"), "k_accrue", 0, 1}, 1500, 3},
      {{Rule("23/34/3"), "k_accrue", 0, 4}, 600, 4}};
  static const std::vector<Census> kExpected = [] {
    std::vector<Census> all;
    all.reserve(kTrials.size());
    for (const Trial& trial : kTrials) all.push_back(plain_census(trial));
    return all;
  }();
  for (std::size_t i = 0; i < kTrials.size(); ++i) {
    const Census found = searched(kTrials[i].plan, GetParam());
    EXPECT_GT(found.objects(), 0U) << i;
    EXPECT_EQ(found.ranking(), kExpected[i].ranking()) << i;
    EXPECT_TRUE(found == kExpected[i]) << i;
  }
}

TEST_P(Searching, GivesOneCensusHoweverItIsCutUp) {
  // So near the limit, a soup must not gain from what earlier ones have taught.
  Search plan{.rule = Rule("Bosco"), .soups = 120, .limits = {.max_generations = 150}};
  const Census whole = searched(plan, GetParam());
  Census parts;
  for (plan.soups = 15; plan.first < whole.soups; plan.first += plan.soups)
    parts.merge(searched(plan));
  EXPECT_TRUE(parts == whole);
  EXPECT_FALSE(whole.unfinished.empty());
}

TEST_P(Searching, KeepsTheFirstSoupsWhenCancelled) {
  std::atomic<bool> cancel = false;
  Execution execution = GetParam();
  execution.cancel = &cancel;
  const auto hash = [&](std::string_view text) {
    if (text == "k_accrue90") cancel = true;
    return sha256(text);
  };
  Search plan{
      .rule = Rule("r2b263060se00068"), .root = "k_accrue", .first = 7, .soups = UINT64_MAX - 7};
  Census counted;
  EXPECT_THROW(search_with_hash(hash, plan, counted, execution), Cancelled);
  plan.soups = counted.soups;
  EXPECT_TRUE(counted == searched(plan));
}

ACCRUE_ON_EVERY_EXECUTION(Searching);

TEST(LifeSearch, CountsBoscosRuleAsApgsearchDoes) {
  // From apgsearch 5.2.
  const Census found = searched({.rule = Rule("r5b34t45s34t58"), .soups = 500});
  EXPECT_EQ(found.objects(), 410U);
  EXPECT_EQ(found.entries.size(), 40U);
  EXPECT_EQ(found.entries.at("xp166_gsuvvvuuoz7ffvggpc7"),
            (Census::Entry{22, {63, 70, 92, 95, 107, 108, 123, 134, 140, 142}}));
}

TEST(LifeSearch, NamesObjectsOnABlinkingBackground) {
  const Rule rule("B01235/S13456");
  const Census found =
      searched({.rule = rule, .soups = 6, .recipe = {"C1", 6, 6}, .limits = {200}});
  EXPECT_GT(found.objects(), 0U);
  for (const std::string& code : found.ranking()) {
    EXPECT_EQ(census({rule, pattern_of_apgcode(code)}).ranking(), std::vector{code});
  }
}

TEST(LifeSearch, ReportsAnExplosiveRule) {
  Search plan{.rule = Rule("Seeds"), .soups = 17, .limits = {.max_population = 500}};
  EXPECT_REFUSED(searched(plan), ExplosiveRule, "explosive: 9 of the first 9 soups");
  plan.keeps_going = true;
  EXPECT_EQ(searched(plan).unfinished.size(), 17U);
}

TEST(LifeSearch, ReportsARuleThatSpreadsThinly) {
  EXPECT_REFUSED(searched({.rule = Rule("/2/3"), .soups = 17}), ExplosiveRule, "explosive");
}

TEST(LifeSearch, GivesUpOnPeriodicGrowthButACensusWaitsForItsEnd) {
  // An eater stops the gun's stream, but only after 2,000 generations.
  Pattern cells = parse_universe(test::kGliderGun).pattern();
  parse_universe("2o$obo$2bo$2b2o!")
      .pattern()
      .moved_by(527, 513)
      .for_each_run([&](const life::Run& run) { cells.set(run); });
  SoupRunner runner(SoupRunner::Plans(Rule()), {}, {}, [](std::uint64_t) {});
  EXPECT_FALSE(runner.settle(runs_of(cells), SoupRunner::Patience::kUntilPeriodicGrowth));
  EXPECT_THAT(census({Rule(), cells}, {.max_generations = 4800}).ranking(),
              testing::ElementsAre("ov_p30"));
}

TEST(LifeSearch, SoupsHaveTheirSymmetry) {
  EXPECT_THAT(test::to_cells(soup_of(Rule(), {}, 63)),
              testing::IsSupersetOf(
                  test::to_cells(parse_universe("3o2b2o4bo2bo$2bo4bo2b2ob2o!").pattern())));
  const std::map<char, int> orders{{'1', 1}, {'2', 2}, {'4', 4}, {'8', 8}};
  for (const std::string& name : soup_symmetries()) {
    if (name[0] != 'C' && name[0] != 'D') continue;
    const naive::Cells cells = naive::in_corner(test::to_cells(soup_of(Rule(), {name}, 63)));
    int order = 0;
    for (const Orientation& turn : orientations_of(spec_of(Rule()))) {
      naive::Cells turned;
      for (const auto& [at, state] : cells) {
        const Offset image = turn({at.first, at.second});
        turned[{image.dx, image.dy}] = state;
      }
      order += naive::in_corner(turned) == cells ? 1 : 0;
    }
    EXPECT_EQ(order, orders.at(name[1])) << name;
  }
}

/// apgsearch reads the low bit of each row's last byte first.
naive::Cells as_apgsearch_lays_out(const Sha256& digest, int width) {
  naive::Cells cells;
  for (int bit = 0; bit < 256; ++bit) {
    const int row_end = (bit / width + 1) * width / 8 - 1;
    if ((digest[row_end - bit % width / 8] >> bit % 8 & 1) != 0)
      cells[{bit % width, bit / width}] = 1;
  }
  return cells;
}

TEST(LifeSearch, SoupsOfARuleWithoutAMirrorAreApgsearchs) {
  const Rule hexagonal("B2/S34H");
  const Sha256 digest = sha256("k_accrue0");
  for (const auto& [name, width] :
       {std::pair{"C1", 16}, {"8x32", 32}, {"4x64", 64}, {"2x128", 128}, {"1x256", 256}}) {
    EXPECT_EQ(test::to_cells(soup_of(hexagonal, {name})), as_apgsearch_lays_out(digest, width))
        << name;
  }
  for (const std::string name : {"C2_1", "C2_2", "C2_4", "D2_x", "D4_x1", "D4_x4"}) {
    naive::Cells mirrored;
    for (const auto& [at, state] : test::to_cells(soup_of(Rule(), {name})))
      mirrored[{-at.first, at.second}] = state;
    EXPECT_EQ(naive::in_corner(test::to_cells(soup_of(hexagonal, {name}))),
              naive::in_corner(mirrored))
        << name;
    EXPECT_TRUE(soup_of(hexagonal, {name + "_v1"}) == soup_of(Rule(), {name}));
  }
}

TEST(LifeSearch, SoupsRunAsInApgsearch) {
  const auto population = [](const char* rule, const char* symmetry, const char* root,
                             std::uint64_t soup, std::uint64_t generations) {
    Universe universe(Rule(rule), soup_of(Rule(rule), {symmetry}, soup, root));
    universe.step(generations);
    return universe.population();
  };
  EXPECT_EQ(population("b2s34h", "C1", "k_abc", 0, 8), 90U);
  EXPECT_EQ(population("b3s23", "8x32", "k_test", 4, 20), 35U);
}

TEST(LifeSearch, SomeRootsAreTreatedApartAsInApgsearch) {
  EXPECT_TRUE(soup_of(Rule(), {}, 5, "@k_a") == soup_of(Rule(), {}, 5, "k_a"));
  for (const std::string root : {"l_a", "@l_a", "k_a"}) {
    const naive::Cells whole = test::to_cells(soup_of(Rule(), {"C2_2"}, 5, root));
    EXPECT_EQ(std::ranges::includes(whole, test::to_cells(soup_of(Rule(), {}, 5, root))),
              root != "k_a");
  }
}

TEST(LifeSearch, ALargeSoupIsRefusedBeforeItsCellsAreListed) {
  const Search plan{.soups = 1, .recipe = {"C1", 1024, 1024}, .limits = {.max_generations = 0}};
  EXPECT_REFUSED_FOR(searched(plan, {.max_memory = 20 << 20}), LimitError, Cause::kMemory);
}

TEST(LifeSearch, CountsNoSoupTwice) {
  Census counted = searched({.first = 4, .soups = 3});
  counted.merge(searched({.first = 9, .soups = 1}));
  const Census before = counted;
  EXPECT_REFUSED(counted.merge(counted), InputError, "both censuses count soup 4");
  EXPECT_REFUSED(counted.merge(searched({.first = 7, .soups = 3})), InputError, "soup 9");
  EXPECT_REFUSED(counted.merge(searched({.soups = 5})), InputError, "soup 4");
  EXPECT_TRUE(counted == before);
  counted.merge(searched({.first = 7, .soups = 2}));
  EXPECT_TRUE(counted == searched({.first = 4, .soups = 6}));
}

TEST(LifeSearch, RefusesSoupsThatMakeNoSense) {
  EXPECT_REFUSED(soup_of(Rule("B2/S34H"), {"C4_1"}), InputError, "lacks the symmetry C4_1");
  EXPECT_NO_THROW(static_cast<void>(soup_of(Rule("B2/S34H"), {"d2_x"})));
  EXPECT_REFUSED(soup_of(Rule("B4/S34L"), {"D2_+1"}), InputError, "lacks the symmetry");
  EXPECT_REFUSED(soup_of(Rule(), {"C3"}), InputError, "choose from C1, C2_1");
  EXPECT_REFUSED(soup_of(Rule(), {"D8_1", 8, 9}), InputError, "needs a square soup");
  EXPECT_REFUSED(soup_of(Rule(), {"8x32", 8, 9}), InputError, "their own size");
  EXPECT_REFUSED(soup_of(Rule(), {"C1", 5000, 9}), InputError, "4,096");
  EXPECT_REFUSED(soup_of(Rule(), {.density = 2}), InputError, "density");
  EXPECT_REFUSED(searched({.first = UINT64_MAX, .soups = 1}), InputError, "2^64");
}

TEST(LifeSearch, WritesAHaul) {
  const Census counted{
      3, {{"xp2_7", {2, {0, 2}}}, {"xs4_33", {2, {2}}}, {"xq4_153", {5, {0}}}}, {1}};
  std::ostringstream out;
  write_haul(out, counted, {.root = "abc", .recipe = {"d2_+1"}});
  EXPECT_THAT(
      out.str(),
      testing::EndsWith(
          "\n@MD5 900150983cd24fb0d6963f7d28e17f72\n@ROOT abc\n@RULE b3s23\n@SYMMETRY D2_+1\n"
          "@NUM_SOUPS 3\n@NUM_OBJECTS 9\n\n@CENSUS TABLE\nxq4_153 5\nxs4_33 2\nxp2_7 2\n\n"
          "@SAMPLE_SOUPIDS\nxq4_153 0\nxs4_33 2\nxp2_7 0 2\n\n@UNFINISHED_SOUPIDS\n1\n"));
  EXPECT_REFUSED(write_haul(out, counted, {.root = "a\nb"}), InputError, "line break");
}

}  // namespace
}  // namespace accrue::life
