#include <gmock/gmock.h>

#include "accrue/life/census.hpp"
#include "accrue/life/rule_search.hpp"
#include "accrue/life/search.hpp"
#include "life/reading.hpp"
#include "life/worlds.hpp"
#include "support/errors.hpp"
#include "support/scratch.hpp"

namespace accrue::life {
namespace {

constexpr std::string_view kLifeAsMap =
    "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA";

/// Under it, every pattern moves one cell to the east: a cell takes the state of its west.
std::string eastward_rule() {
  naive::LifeRule rule{.shape = 'P', .table = test::kNumberedNeighbours[0]};
  for (int sum = 0; sum < 256; ++sum) {
    if ((sum & 16) != 0) rule.birth.insert(sum);
  }
  rule.survival = rule.birth;
  return test::spell(rule);
}

TEST(NonTotalistic, IsSpelledAsGollySpellsIt) {
  const std::string map(kLifeAsMap);
  for (const auto& [typed, spelled] : std::vector<std::pair<std::string, std::string>>{
           {"B2nic/S", "B2cin/S"},
           {"b2ceikn_s12", "B2-a/S12"},
           {"B2-A/S12", "B2-a/S12"},
           {"B2\u2013a/S12", "B2-a/S12"},
           {"Just Friends", "B2-a/S12"},
           {"B4-qjrtwz/S", "B4aceikny/S"},
           {"B2aceikn3/S", "B23/S"},
           {"B2k2a/S", "B2ak/S"},
           {"MAPARYXfg/C3", "MAPARYXfg/3"},
           {"B2-3/S", "B23/S"},
           {"B2-aceikn3/S", "B3/S"},
           {"b3s2-i34qHistory:t30", "B3/S2-i34q:T30,30"},
           {"g4b2-a3ks12", "12/2-a3k/4"},
           {"B2-a3k/S12/C4", "12/2-a3k/4"},
           {map + "==", map},
           {"map" + map.substr(3) + "==/3:p9", map + "/3:P9,9"},
           {"MAPAB/+/w/12", "MAPAB/+/w/12"}}) {
    EXPECT_EQ(Rule(typed).text(), spelled);
    const std::string file = fmt::format("x = 1, y = 1, rule = {}\no!", typed);
    EXPECT_EQ(parse_universe(file).rule().text(), spelled);
  }
  EXPECT_EQ(Rule("12/2-a3k/4").catagolue_name(), "g4b2-a3ks12");
  EXPECT_EQ(Rule(map).catagolue_name(), "b3s23");
}

TEST(NonTotalistic, NamesThePartThatIsWrong) {
  EXPECT_REFUSED(Rule("B1k/S23"), InputError, "no 1k; 1 takes only the letters ce");
  EXPECT_REFUSED(Rule("B3/S5-z"), InputError, "no 5z");
  EXPECT_REFUSED(Rule("B3/S8c"), InputError, "8 takes no letters");
  EXPECT_REFUSED(Rule("B2a9/S"), InputError, "only 8 neighbours");
  EXPECT_REFUSED(Rule("B2a-c/S"), InputError, "expected a count");
  EXPECT_REFUSED(Rule("B2-a2-c/S1"), InputError, "2 is given twice");
  EXPECT_REFUSED(Rule("B2/S345C4"), InputError, "4 is given twice");
  EXPECT_REFUSED(Rule("B3/S2-4"), InputError, "2-4 is no range");
  EXPECT_REFUSED(Rule("B2o/S2m34H"), InputError, "letters for hexagons");
  EXPECT_REFUSED(Rule("B2a/S12H"), InputError, "V or H");
  EXPECT_REFUSED(Rule(kLifeAsMap.substr(0, 88)), InputError, "but it has 85");
  EXPECT_REFUSED(Rule("MAPAB?AAA"), InputError, "character 3 of the MAP");
  EXPECT_REFUSED(Rule("MAPABAAAA/257"), InputError, "states");
}

/// Each count comes with a random half of its letters.
std::string random_hensel(int least, runtime::Random& random) {
  constexpr std::string_view kLetters = "ceaiknjqrytwz";
  std::string text;
  for (int count = least; count < 8; ++count) {
    text += fmt::format("{}{}", count, random.below(2) == 0 ? "-" : "");
    const int known = std::array{0, 2, 6, 10, 13}[std::min(count, 8 - count)];
    for (const char letter : kLetters.substr(0, known)) {
      if (random.below(2) == 0) text += letter;
    }
  }
  return text;
}

TEST(NonTotalistic, RunsAsInGolly) {
  if (!test::is_installed("bgolly")) GTEST_SKIP() << "Golly is not installed";
  test::Scratch scratch;
  runtime::Random random(24);
  for (int round = 0; round < 24; ++round) {
    const std::string birth = random_hensel(1, random);
    const std::string survival = random_hensel(1, random);
    const bool has_states = round % 2 != 0;
    naive::LifeRule map{.states = has_states ? 4 : 2, .shape = 'P'};
    test::fill_map(map, random);
    const std::string rule = round >= 6   ? test::spell(map)
                             : has_states ? fmt::format("{}/{}/4", survival, birth)
                                          : fmt::format("B{}/S{}", birth, survival);
    const auto run =
        scratch.run(fmt::format("accrue life run --soup 40x40 --rule '{}' -g 0 -o start.rle && "
                                "bgolly -a {} -q -q -m 9 -o golly.rle start.rle && "
                                "accrue life run start.rle -g 9 -o ours.rle",
                                rule, has_states ? "Generations" : "QuickLife"));
    ASSERT_EQ(run.status, 0) << rule << run.err;
    const Universe ours = read_universe(scratch.path("ours.rle"));
    const Universe theirs = read_universe(scratch.path("golly.rle"));
    EXPECT_GT(ours.population(), 0U);
    EXPECT_EQ(ours.rule().text(), theirs.rule().text());
    EXPECT_TRUE(ours.pattern().moved_by(-ours.box().x, -ours.box().y) == theirs.pattern()) << rule;
  }
}

TEST(NonTotalistic, TakesItsSymmetryFromItsSets) {
  const auto code_of = [](const char* cells, const std::string& rule) {
    return identify(parse_universe(cells, Rule(rule)), 100).apgcode;
  };
  EXPECT_EQ(code_of("bo$2bo$3o!", "B3/S2-i34q"), "xq4_153");
  EXPECT_EQ(code_of("3o$o$bo!", "B3/S2-i34q"), "xq4_153");
  // Only the reflection from north to south is left.
  EXPECT_EQ(code_of("2o$o!", eastward_rule()), code_of("o$2o!", eastward_rule()));
  EXPECT_NE(code_of("2o$o!", eastward_rule()), code_of("2o$bo!", eastward_rule()));

  const auto symmetric_soup = [](const std::string& rule) {
    return search_soup({.rule = Rule(rule), .root = "k", .recipe = {"D8_1"}}, 0);
  };
  EXPECT_TRUE(symmetric_soup("B2-a/S12") == symmetric_soup("B3/S23"));
  EXPECT_REFUSED(symmetric_soup(eastward_rule()), InputError, "lacks the symmetry D8_1");
}

TEST(NonTotalistic, HasARangeOfRulesInLetters) {
  // The cells of a block see 3a, and those around it 1c and 2a.
  const Identity block = identify(parse_universe("2o$2o!", Rule("B3/S2-i34q")), 10);
  EXPECT_EQ(block.min_rule, "B/S3a");
  EXPECT_EQ(block.max_rule, "B1e2-a345678/S012345678");
}

TEST(NonTotalistic, IsSearchedLetterByLetter) {
  RuleFinds found;
  search_rules(parse_universe("bo$2bo$3o!"), {Rule("B3/S23"), Rule("B34q/S234q"), 100}, found);
  EXPECT_EQ(found.free_counts, 2U);
  std::vector<std::string> rules(found.finds.size());
  std::ranges::transform(found.finds, rules.begin(), &RuleFind::rule);
  EXPECT_THAT(rules, testing::UnorderedElementsAre("B3/S23", "B34q/S23", "B3/S234q", "B34q/S234q"));
}

}  // namespace
}  // namespace accrue::life
