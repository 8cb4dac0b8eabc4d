#include <fmt/format.h>
#include <gmock/gmock.h>

#include "accrue/tile/count.hpp"
#include "support/puzzles.hpp"
#include "support/scratch.hpp"
#include "tile/job_name.hpp"

namespace accrue::cluster {
namespace {

using testing::HasSubstr;

tile::CountJob job_on_6x6(std::string_view tiles, std::string item = "") {
  return {{tile::TileSet::parse(tiles), tile::Board::rectangle(6, 6)}, std::move(item)};
}

std::string standard_name(std::string_view tiles, std::string item = "") {
  const tile::CountJob job = tile::standard_form(job_on_6x6(tiles, std::move(item)));
  return tile::name_of_count(job.puzzle, job.item, {});
}

TEST(JobNames, AreTheSameJustForTheSameTiles) {
  const std::vector<std::vector<std::string_view>> jobs{
      {"trominoes", "L3,I3", "3x1,.#/##", "trominoes:fixed", "1x3:fixed,L3,3x1:fixed,I3"},
      {"L3,1x3:fixed", "###:fixed,#./##"},
      {"L3,3x1:fixed"},
      {"L3:4,I3", "I3,##/.#:4", "L3:1,3x1,L3:3"},
      {"L3,I3:4"},
      {"L3:colours=2,I3", "I3,L3:fixed:colours=2,L3:colours=2"},
      {"O4:once,T4:once,domino", "2x1,T4:once,2x2:once"},
      {"squares", "6x6,5x5,4x4,3x3,O4,monomino"}};
  std::set<std::string> names;
  for (const auto& spellings : jobs) {
    EXPECT_TRUE(names.insert(standard_name(spellings[0])).second) << spellings[0];
    for (const std::string_view tiles : spellings) {
      EXPECT_EQ(standard_name(tiles), standard_name(spellings[0])) << tiles;
      const tile::CountJob job = job_on_6x6(tiles);
      EXPECT_EQ(tile::count_puzzle(tile::standard_form(job).puzzle), tile::count_puzzle(job.puzzle))
          << tiles;
    }
  }
}

TEST(JobNames, FollowTheShapesThatAreTallied) {
  EXPECT_EQ(standard_name("trominoes", "I3"), standard_name("L3,1x3", "3x1"));
  EXPECT_NE(standard_name("trominoes", "I3"), standard_name("trominoes", "L3"));
  EXPECT_NE(standard_name("trominoes", "I3"), standard_name("trominoes"));
  test::Scratch scratch;
  for (const std::string_view options :
       {"L3,I3 --by I3", "L3,I3 --by 1x3:fixed", "L3,I3:4 --by 1x3:fixed", "squares --by 9x9"}) {
    const std::string job = fmt::format("accrue tile count --board 6x6 --tiles {}", options);
    const auto plain = scratch.run(job);
    EXPECT_EQ(plain.status, 0) << plain.err;
    EXPECT_EQ(scratch.run(job + " --checkpoint c").out, plain.out) << options;
  }
}

/// Runs a command on a copy of a file that the first release saved in the middle of a job.
auto going_on_from(std::string_view name, std::string_view command, test::Scratch& scratch) {
  return scratch.run(fmt::format("cp '{}/tests/cluster/version1/{}' c; {} --checkpoint c",
                                 ACCRUE_SOURCE_DIR, name, command));
}

TEST(JobNames, LetACountGoOnInAnotherSpelling) {
  test::Scratch scratch;
  const std::string count = "accrue tile count --board 6x24 --tiles ";
  const std::string expected = scratch.run(count + "trominoes").out;
  for (const std::string_view name : {"exact.ckpt", "reordered.ckpt"}) {
    EXPECT_EQ(going_on_from(name, count + "L3,I3", scratch).out, expected) << name;
  }
}

TEST(JobNames, LetACountGoOnWithTheSweepThatItSaved) {
  const std::string count = "accrue tile count --board 6x9 --tiles ";
  // A count that began afresh would save a sweep of another name.
  const auto sweep_of = [&](std::string_view tiles) {
    test::Scratch scratch;
    return scratch
        .run(fmt::format("{}{} --checkpoint c >/dev/full; grep -ao 'sweep [0-9a-f]*' c | sort -u",
                         count, tiles))
        .out;
  };
  EXPECT_THAT(sweep_of("L3,I3"), HasSubstr("sweep"));
  EXPECT_EQ(sweep_of("L3,I3"), sweep_of("trominoes"));
}

TEST(JobNames, KeepASearchOfTheFirstReleaseToItsOwnSoups) {
  test::Scratch scratch;
  const std::string search = "accrue life search --rule B245/S3H --soups 300 --json --root ";
  const auto resumed = going_on_from("hexagonal.ckpt", search + "@kept", scratch);
  // As the first release counted it.
  EXPECT_THAT(resumed.out, HasSubstr(R"("objects":670,"census":{"xp2_3":561,"xp2_142":48,)"));
  EXPECT_THAT(resumed.err, HasSubstr(R"(the root "@@kept" and the symmetry C1_v1)"));
  EXPECT_EQ(resumed.out, scratch.run(search + "@@kept --symmetry C1_v1").out);
  EXPECT_NE(resumed.out, scratch.run(search + "@kept").out);

  const auto unchanged =
      going_on_from("search.ckpt", "accrue life search --soups 400 --root kept", scratch);
  EXPECT_EQ(unchanged.status, 0);
  EXPECT_THAT(unchanged.err, testing::Not(HasSubstr("apgsearch")));
}

}  // namespace
}  // namespace accrue::cluster
