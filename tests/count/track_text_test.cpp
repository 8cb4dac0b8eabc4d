// bedGraph, wiggle and chrom.sizes, as people save them.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cmath>

#include "accrue/count/track.hpp"
#include "support/errors.hpp"
#include "support/scratch.hpp"

namespace accrue::count {
namespace {

TEST(TextTracks, AreReadAsPeopleSaveThem) {
  const auto sums = [](std::string_view text) {
    const Track track = Track::parse(text);
    return std::array{track.signal({0, 0, 3}).sum, track.signal({0, 3, 99}).sum};
  };
  for (const char* text :
       {"c\t1\t3\t1.5\nc\t5\t7\t-2\n",
        "\xef\xbb\xbftrack type=bedGraph name=\"a b\"\r\n\r\nc 5 7 -2e0\r\nc  1 3 +1.5 ",
        "chrom,start,end,value\nc,1,3,1.5\n\"c\",5,7,-2\n",
        "chr start end reads value\nc 1 3 9 1.5\nc 5 7 9 -2\n",
        "V1 V2 V3 V4\nc 1 3 1.5\nc 5 7 -2\n", "0,1,2,3,4\nc,1,3,1.5,9\nc,5,7,-2,9\n",
        "chr start end score name\nc 1 3 1.5 a\nc 5 7 -2 b\n",
        "#bin\tchrom\tstart\tend\tdataValue\n9\tc\t1\t3\t1.5\n9\tc\t5\t7\t-2\n",
        ",chrom,start,end,score\n0,1,1,3,1.5\n1,1,5,7,-2\n",
        "\tchrom\tstart\tend\tscore\n0\t1\t1\t3\t1.5\n1\t1\t5\t7\t-2\n",
        "chr value end start\nc 1.5 3 1\nc -2 7 5\n", "c\t1\t3\t1.5\t9\t9\nc\t5\t7\t-2\tnote\n",
        "fixedStep\t1\t3\t1.5\nfixedStep\t5\t7\t-2\n",
        "track name=a\nc 1 3 1.5\nc 5 7 -2\ntrack name=b\nd 1 3 9\n",
        "fixedStep chrom=c start=2 step=4 span=2\n1.5\n# so\n-2\n",
        "variableStep\tchrom=c\tspan=2\n2 1.5\n6\t-2\n",
        "c 1 3 1.5\nfixedStep chrom=c start=6\n-2\n-2\n"}) {
    EXPECT_THAT(sums(text), testing::ElementsAre(3, -4)) << text;
  }
}

TEST(TextTracks, NameThePlaceOfAFault) {
  for (const auto& [text, message] : std::initializer_list<std::pair<const char*, const char*>>{
           {"c 5 9 1\nd 0 9 1\nc 0 6 2\n", "input:3: this row overlaps the one on line 1"},
           {"c\t0\t1\t1,5\n", "input:1: the value in column 4 must be a number"},
           {"c 0 1 1\nc 2 1 1\n", "input:2: the start is after the end"},
           {"c 1 8 2\nc 9 9 5\n", "input:2: this row is empty"},
           {"c 0 5\n", "input:1: bedGraph has 4 fields"},
           {"c\t1,000\t2,000\t1,5\nc\t0\t1\t2\n", "input:1: the start must be"},
           {"c,0,1,1,5\n", "input:1: \"1,5\" may be one number"},
           {"c,0,1,2\nc,1,2,1,5\n", "input:2: this row has 5 fields, but the first has 4"},
           {"c 0 1 2\nc 1 2 1 000\n", "input:2: this row has 5 fields, but the first has 4"},
           {"chr\tstart\tend\tv\n1\t1\t5\t9\t2\n", "input:2: this row has 5 fields"},
           {"seqnames start end score\nc 1 5 2\n", "input:2: the heading is that of GRanges"},
           {"chr start end length v\nc 1 5 5 2\n", "input:2: the length is end - start + 1"},
           {"chr start end length v\nc 1 5 4 2\n", "which column holds the values"},
           {"#chrom\tstart\tend\tlength\tA\nc\t1\t5\t4\t2\n", "which column holds the values"},
           {"chrom start end gc score\nc 1 5 0.4 2\n", "which column holds the values"},
           {"#chrom\tstart\tend\tgc\tscore\nc\t1\t5\t0.4\t2\n", "which column holds the values"},
           {"chr start length v\nc 1 5 2\n", "names no column for the end"},
           {"track name=a\nc 0 5 1\ntrack name=b\nc 5 9 -1\n", "input:3: a second track"},
           {"c 0 5 1\nd 0 5 1\ntrack\nvariableStep chrom=c\n9 1\n", "input:3: a second track"},
           {"fixedStep chrom=c start=1\n1\ntrack name=b\n2\n", "input:4: bedGraph has 4 fields"},
           {"fixedStep chrom=c start=1 step=1 span=2\n1\n2\n", "input:3: this row overlaps"},
           {"fixedStep chrom=c start=0\n1\n", "input:1: the start must be a whole number from 1"},
           {"variableStep chrom=c\n1\n", "input:2: variableStep has a position and a value"}}) {
    EXPECT_REFUSED(Track::parse(text), InputError, message) << text;
  }
  const std::vector<SequenceSize> sizes{{"chr1", 5}};
  EXPECT_REFUSED(Track::parse("2 0 5 1", {{sizes}}), InputError, "no sequence named \"2\"");
  EXPECT_REFUSED(Track::parse("chr1 0 6 1", {{sizes}}), InputError, "past the end");
}

TEST(TextTracks, LetWhatIsNotFiniteAffectOnlyItsOwnRegions) {
  const Track track = Track::parse("c 0 2 1.5\nc 2 4 NaN\nc 4 6 4\nc 6 8 -inf\nc 8 9 +Inf\n");
  EXPECT_EQ(track.signal({0, 0, 2}).sum, 3);
  EXPECT_TRUE(std::isnan(track.signal({0, 0, 3}).sum));
  EXPECT_EQ(track.signal({0, 4, 6}).sum, 8);
  EXPECT_EQ(track.signal({0, 4, 7}).mean(), -HUGE_VAL);
  EXPECT_EQ(track.signal({0, 8, 9}).sum, HUGE_VAL);
}

TEST(TextTracks, TakeTheirValuesFromTheColumnThatIsChosen) {
  test::Scratch scratch;
  scratch.write("t", "c\t0\t2\tpeak\t7\n");
  const auto run = [&](const std::string& words) {
    const auto outcome = scratch.run("accrue count signal --region c:1-2 --bedgraph sum " + words);
    return outcome.out + outcome.err;
  };
  EXPECT_EQ(run("t --value-column 5"), "c\t0\t2\t14\n");
  EXPECT_THAT(run("t"), testing::HasSubstr("--value-column"));
  EXPECT_THAT(run("t --value-column 3"), testing::HasSubstr("holds the row's place"));
  EXPECT_THAT(run("t --value-column 6"), testing::HasSubstr("t:1: the value in column 6"));
  ASSERT_EQ(scratch.run("accrue count index t --value-column 5 -o t.acx").status, 0);
  EXPECT_EQ(run("t.acx"), "c\t0\t2\t14\n");
  EXPECT_THAT(run("t.acx --value-column 5"), testing::HasSubstr("only bedGraph has columns"));
}

TEST(Wiggle, WarnsOnceOfAStepWithNoSpan) {
  std::vector<std::string> warnings;
  const Execution listening{
      .on_warning = [&](std::string_view text) { warnings.emplace_back(text); }};
  const Track track = Track::parse(
      "fixedStep chrom=c start=1 step=10 span=1\n1\nfixedStep chrom=c start=11 step=10\n2\n3\n"
      "fixedStep chrom=c start=31 step=10\n4\n",
      {}, listening);
  EXPECT_TRUE(track.signal({0, 0, 40}) == (Signal{40, 4, 10}));
  EXPECT_THAT(warnings, testing::ElementsAre(testing::ContainsRegex("^input:3: .*span=10")));
}

TEST(Wiggle, IsCutWhereItsLastStepPassesTheEnd) {
  const std::vector<SequenceSize> sizes{{"c", 25}};
  const std::string steps = "fixedStep chrom=c start=1 step=10 span=10\n1\n1\n2\n";
  EXPECT_TRUE(Track::parse(steps, {{sizes}}).signal({0, 0, 25}) == (Signal{25, 25, 30}));
  EXPECT_REFUSED(Track::parse(steps + "3\n", {{sizes}}), InputError,
                 "input:5: this row ends at 40");
}

std::string sizes_in(std::string_view text) {
  test::Scratch scratch;
  std::string found;
  for (const auto& [name, length] : read_sizes(scratch.write("z", text)).sequences)
    found += fmt::format("{}={} ", name, length);
  return found;
}

TEST(Sizes, AreReadAsPeopleSaveThem) {
  for (const char* text :
       {"M\t16569\n1\t900\n", "M 16569 bp\r\n 1  900 # short\r\n", "chrom\tsize\nM\t16569\n1\t900",
        "Sequence name\tLength (bp)\nM\t16569\n1\t900\n", "name,length\nM,16569\n\"1\",900\n",
        "M;16569\n1;900\n", "0\t1\nM\t16569\n1\t900\n", "column_1,column_2\nM,16569\n1,900\n",
        "V1 V2\nM 16569\n1 900\n", "M\t16569\t3\t60\t61\n1\t900\t16852\t60\t61\n",
        "M 16569 3 60 62\n1 900 17128 60 62\n", "M\t16569\t/gbdb/a.2bit\n1\t900\t/gbdb/a.2bit\n"}) {
    EXPECT_EQ(sizes_in(text), "M=16569 1=900 ") << text;
  }
}

TEST(Sizes, ThatAreGroupedOrMistypedAreRefusedEvenInTheFirstLine) {
  for (const std::string line :
       {"M\t1,650", "M 1,650", "M,1,650", "M\t16 569", "M\t16\u00a0569", "M\t248,956,422",
        "M 1 248 956 422", "M\t16.569", "M 16 kb", "M\tNA", "M\tl650", "M\t0\t1650", "M\t1\t1650",
        "chr M\t1650", "chr 1\t1650", "M\t2.48956e+08"}) {
    EXPECT_REFUSED(sizes_in(line + "\n1\t900\n"), InputError, "z:1: each line needs") << line;
    EXPECT_REFUSED(sizes_in("1\t900\n" + line), InputError, "z:2: each line needs") << line;
  }
}

}  // namespace
}  // namespace accrue::count
