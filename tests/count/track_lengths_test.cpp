// A track either knows the lengths of its sequences or does not, whatever its format.

#include <gmock/gmock.h>

#include "accrue/count/tables.hpp"
#include "support/errors.hpp"
#include "support/scratch.hpp"

namespace accrue::count {
namespace {

using testing::HasSubstr;

class TrackLengths : public testing::Test {
 protected:
  void SetUp() override {
    scratch_.write("t.bg", "chr2 0 10 2\n");
    scratch_.write("own", "chr2 40\n");
    scratch_.write("all", "chr1 7\nchr2 40\n");
    ASSERT_EQ(scratch_
                  .run("accrue count index t.bg -o bare.acx && "
                       "accrue count index t.bg --sizes own -o sized.acx && "
                       "accrue count signal sized.acx --window 5 --bedgraph mean -o t.bw")
                  .status,
              0);
  }

  /// The rows, or else the error.
  std::string signal(const std::string& words) {
    const auto outcome = scratch_.run("accrue count signal " + words);
    return outcome.status == 0 ? outcome.out.substr(outcome.out.find('\n') + 1) : outcome.err;
  }

  test::Scratch scratch_;
};

TEST_F(TrackLengths, LeaveOutTheTotalOfASpreadsheet) {
  for (const char* sizes : {"chr1\t7\nchr2\t40\nTotal\t47\n", "chr1 7\nchr2 40\nTOTAL: 47\n",
                            "chrom,size\nchr1,7\nchr2,40\nGrand Total,47\n"}) {
    scratch_.write("z", sizes);
    EXPECT_EQ(signal("t.bg --sizes z"), signal("t.bg --sizes all")) << sizes;
  }
  scratch_.write("z", "chr2\t40\nTotal\t47\n");
  EXPECT_THAT(signal("t.bg --sizes z"),
              HasSubstr("z:2: \"Total\" looks like a spreadsheet's total"));
  scratch_.write("z", "chr2\t40\t6\t60\t61\nTotal\t40\t54\t60\t61\n");
  EXPECT_THAT(signal("t.bg --sizes z"), HasSubstr("Total\t0\t40"));
}

TEST_F(TrackLengths, AreNeverMadeUp) {
  scratch_.write(
      "round.gff",
      "chr2\t.\tregion\t1\t40\t.\t+\t.\tIs_circular=true\nchr2\t.\tgene\t39\t42\t.\t+\t.\t.\n");
  for (const std::string track : {"t.bg ", "bare.acx "}) {
    EXPECT_EQ(signal(track), "chr2\t0\tNA\tNA\t10\t20\tNA\t2\n");
    EXPECT_EQ(signal(track + "--region chr2:1-20 --region chr2:7- --region chr2:50-"),
              "chr2\t0\t20\t20\t10\t20\t1\t2\nchr2\t6\tNA\tNA\t4\t8\tNA\t2\n"
              "chr2\t49\tNA\tNA\t0\t0\tNA\tNA\n");
    for (const char* words : {"--window 5", "--bedgraph sum", "--ucsc", "--bed round.gff",
                              "--region chr2:1-5 --bedgraph sum -o no.bw"}) {
      EXPECT_THAT(signal(track + words), HasSubstr("--sizes")) << words;
    }
  }
}

TEST_F(TrackLengths, AreNeededForTheRegionsOfWholeSequences) {
  EXPECT_EQ(read_regions(Track::read(scratch_.path("t.bw")), Windows{30}).at(1).end, 40);
  const Track bare = Track::read(scratch_.path("t.bg"));
  EXPECT_EQ(read_regions(bare, {.regions = {"chr2:1-99"}}).at(0).end, 99);
  EXPECT_REFUSED_FOR(read_regions(bare, {}), InputError, Cause::kNoLengths);
}

TEST_F(TrackLengths, ComeFromSizesAlikeForEveryFormat) {
  scratch_.write("short", "chr2 9\n");
  scratch_.write("ensembl", "2 40\n");
  for (const std::string track : {"t.bg", "bare.acx", "sized.acx", "t.bw"}) {
    const std::string rows = "chr1\t0\t7\t7\t0\t0\t0\tNA\nchr2\t0\t40\t40\t10\t20\t0.5\t2\n";
    EXPECT_EQ(signal(track + " --sizes all"), rows) << track;
    ASSERT_EQ(scratch_.run("accrue count index --sizes all -o again.acx " + track).status, 0);
    EXPECT_EQ(signal("again.acx"), rows) << track;
    EXPECT_THAT(signal(track + " --sizes short"),
                testing::ContainsRegex("length is 9|has 9 bases"));
    EXPECT_THAT(signal(track + " --sizes ensembl --stat sum"), testing::Eq("2\t0\t40\t20\n"))
        << track;
  }
  scratch_.write("long", "chr2 41\n");
  EXPECT_THAT(signal("t.bw --sizes long"), HasSubstr("41 bases in the sizes, but 40 in t.bw"));
}

TEST_F(TrackLengths, OfABigWigServeWhereTheSizesLackASequence) {
  scratch_.write("other", "chrY 3\n");
  EXPECT_EQ(signal("t.bw --sizes other"),
            "chrY\t0\t3\t3\t0\t0\t0\tNA\nchr2\t0\t40\t40\t10\t20\t0.5\t2\n");
  EXPECT_THAT(signal("bare.acx --sizes other"), HasSubstr("no sequence named \"chr2\""));
}

TEST_F(TrackLengths, AreAdvisedForAnUnknownSequenceOnlyWhereTheyMayHelp) {
  for (const std::string track : {"t.bg", "bare.acx", "sized.acx", "t.bw", "t.bw t.bg"}) {
    EXPECT_THAT(signal(track + " --region chr1:1-5"), HasSubstr("sizes")) << track;
    for (const char* words : {" --region chr9:1-5 --sizes all", " --region 'chr2 arm:1-5'"}) {
      EXPECT_THAT(signal(track + words),
                  testing::AllOf(HasSubstr("--skip-bad"), testing::Not(HasSubstr("sizes"))))
          << track << words;
    }
  }
}

TEST_F(TrackLengths, AreSharedOnlyByTracksWithTheSameSequences) {
  scratch_.write("ab.bg", "a 0 4 1\nb 0 4 2\n");
  scratch_.write("same.bg", "a 0 4 3\nb 0 4 4\n");
  scratch_.write("ba.bg", "b 0 4 5\na 0 4 6\n");
  scratch_.write("ac.bg", "a 0 4 7\nc 0 4 8\n");
  scratch_.write("cba", "c 4\nb 4\na 4\n");
  ASSERT_EQ(scratch_.run("accrue count index ab.bg -o ab.acx").status, 0);
  for (const char* words : {"ab.bg", "ab.bg --sizes cba", "ab.acx", "ab.acx --sizes cba"}) {
    EXPECT_EQ(signal(words + std::string(" same.bg ba.bg ac.bg --region a:1-4 --region b:1-4")),
              "a\t0\t4\t1\t3\t6\t7\nb\t0\t4\t2\t4\t5\tNA\n")
        << words;
  }
}

TEST_F(TrackLengths, OfOneTrackHoldForThoseBesideIt) {
  EXPECT_EQ(signal("t.bg t.bw"), "chr2\t0\t40\t2\t2\n");
  scratch_.write("long.bg", "chr2 0 41 1\n");
  EXPECT_THAT(signal("long.bg t.bw"), HasSubstr("values up to 41 in long.bg"));
  scratch_.write("ensembl.bg", "2 0 10 1\n");
  EXPECT_EQ(signal("t.bw ensembl.bg"), "chr2\t0\t40\t2\t1\n");
}

}  // namespace
}  // namespace accrue::count
