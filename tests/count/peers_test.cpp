// The commands beside bedtools, and on the inputs where tools of its kind go wrong.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "samples.hpp"
#include "support/scratch.hpp"

namespace accrue::count {
namespace {

using testing::HasSubstr;

/// Some of the records are empty, run past the end, or lie on an unknown sequence.
std::string random_records(std::string_view layout, runtime::Random& random) {
  std::string records = "# a comment\ntrack name=sample\n";
  for (int i = 0; i < 300; ++i) {
    const int begin = random.between(1, 3000);
    const int size = random.between(layout.starts_with("{0}\t{1}") ? 0 : 1, 400);
    records += fmt::format(fmt::runtime(layout), "abbc"[random.below(4)], begin, begin + size,
                           "+-."[random.below(3)], begin + 1, std::string(size, 'A'));
  }
  return records;
}

TEST(CountNuc, PrintsWhatBedtoolsPrints) {
  if (!test::is_installed("bedtools")) GTEST_SKIP() << "bedtools is not installed";
  runtime::Random random(8);
  test::Scratch scratch;
  const std::string a = test::random_letters(3200, random);
  const std::string b = test::fasta_record("b", test::random_letters(5000, random), 71);
  scratch.write("g.fa", test::fasta_record("a first", a) + b);
  // Releases of bedtools differ on whether, under -fullHeader, a first word still names a sequence.
  scratch.write("bare.fa", test::fasta_record("a", a) + b);
  for (const char* layout : {
           "{0}\t{1}\t{2}\n",
           "{0}\t{1}\t{2}\ta name\n",
           "{0}\t{1}\t{2}\tx\t0.5\t{3}\n",
           "{0}\t{1}\t{2}\tx\t0\t{3}\t{1}\t{2}\t0\t1\t1,\t0,\n",
           "{0}\tsource\texon\t{4}\t{2}\t.\t{3}\t.\tgene_id \"x\"; note \"y\";\n",
           "{0}\t{4}\t.\t{5}\tC\t50\tPASS\tDP=3\tGT\t0/1\n",
       }) {
    scratch.write("i", random_records(layout, random));
    for (const char* flags : {"g.fa", "g.fa -s -seq -pattern cG", "g.fa -s -pattern GCG -C",
                              "g.fa -pattern CG -C", "bare.fa -fullHeader -seq"}) {
      const std::string arguments = fmt::format(" nuc -bed i -fi {}", flags);
      const auto theirs = scratch.run("rm -f *.fai; bedtools" + arguments);
      const auto ours = scratch.run("accrue count" + arguments);
      ASSERT_EQ(ours.status, 0) << ours.err;
      ASSERT_GT(theirs.out.size(), 4000) << theirs.err;
      ASSERT_TRUE(ours.out == theirs.out) << layout << flags;
    }
  }
}

class PeerFaults : public testing::Test {
 protected:
  PeerFaults() {
    scratch.write("g.fa", ">chr1\nACGTAC\nGGNNNN\n>chr2\nttcg\n");
    scratch.write("i.bed", "chr1\t1\t8\nchr2\t0\t4\n");
  }

  void expect_clean_rows(const std::string& command) {
    const auto outcome = scratch.run(command);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(test::without_heading(outcome.out),
              "chr1\t1\t8\t0.285714\t0.714286\t1\t2\t3\t1\t0\t0\t7\n"
              "chr2\t0\t4\t0.500000\t0.500000\t0\t1\t1\t2\t0\t0\t4\n")
        << command;
  }

  void expect_error(const std::string& command, const std::string& message) {
    const auto outcome = scratch.run(command);
    EXPECT_EQ(outcome.status, 2) << command;
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }

  test::Scratch scratch;
};

TEST_F(PeerFaults, PackedOrUntidyFastaReadsLikeTheCleanFile) {
  scratch.write("untidy.fa", ">chr1\tnote\r\nA\r\n\r\nCGTACGGN\r\nNNN\r\n>chr2\r\nttcg");
  expect_clean_rows("accrue count nuc -fi untidy.fa -bed stdin <i.bed");
  expect_clean_rows("gzip -k g.fa i.bed && accrue count nuc -fi g.fa.gz -bed i.bed.gz");
  expect_clean_rows(
      "(head -2 g.fa | gzip; tail +3 g.fa | gzip) | accrue count nuc -fi - -bed i.bed");
  if (!test::is_installed("bgzip")) return;
  expect_clean_rows("bgzip <g.fa >g.bgz && accrue count nuc -fi g.bgz -bed i.bed");
}

TEST_F(PeerFaults, AFaiFileIsNeitherReadNorWritten) {
  expect_clean_rows("accrue count nuc -fi g.fa -bed i.bed");
  EXPECT_THAT(scratch.list(), testing::ElementsAre("g.fa", "i.bed"));
  scratch.write("g.fa.fai", "chr1\t3\t9\t2\t3\n");
  expect_clean_rows("accrue count nuc -fi g.fa -bed i.bed");
}

TEST_F(PeerFaults, UnderFullHeaderOnlyTheWholeHeaderIsAName) {
  const auto outcome = scratch.run(R"(sed -i 's/chr2/chr2 second/' g.fa
    printf 'chr2\t0\t4\nchr2 second\t0\t1\n' | accrue count nuc -fi g.fa -bed - -fullHeader | cut -f 1-3)");
  EXPECT_EQ(test::without_heading(outcome.out), "chr2 second\t0\t1\n");
  EXPECT_THAT(outcome.err, HasSubstr(":1: no sequence named \"chr2\""));
}

TEST_F(PeerFaults, NoOutputMayBeAnInput) {
  const std::string before = scratch.read("g.fa") + scratch.read("i.bed");
  expect_error("ln -s g.fa g.svg; accrue count bases g.fa --window 4 --plot g.svg",
               "would overwrite an input");
  expect_error("ln i.bed i.svg; accrue count bases g.fa --bed - --plot i.svg <i.bed",
               "would overwrite an input");
  expect_error("accrue count nuc -fi g.fa -bed i.bed >>i.bed",
               "standard output would overwrite an input");
  expect_error("accrue count index - -o g.fa <g.fa", "overwrite an input");
  EXPECT_EQ(scratch.read("g.fa") + scratch.read("i.bed"), before);
  expect_error("accrue count bases i.bed --window 4 --plot absent/p.svg", "absent/p.svg");
}

TEST_F(PeerFaults, TwoSequencesOfOneNameAreAnError) {
  expect_error("cat g.fa g.fa | accrue count nuc -fi - -bed i.bed",
               ":6: two sequences are named \"chr1\"");
}

TEST_F(PeerFaults, TruncatedGzipIsAnError) {
  expect_error("gzip <g.fa | head -c -9 >cut; accrue count nuc -fi cut -bed i.bed", "truncated");
  expect_error("gzip <i.bed | head -c -4 >cut; accrue count nuc -fi g.fa -bed cut", "truncated");
}

TEST_F(PeerFaults, CoordinatesDoNotWrapAround) {
  scratch.write("far.bed", "chr1\t4294967296\t4294967300\nchr1\t0\t2147483652\n");
  const auto outcome = scratch.run("accrue count nuc -fi g.fa -bed far.bed");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(test::without_heading(outcome.out), "");
  EXPECT_THAT(outcome.err, HasSubstr("far.bed:1: the interval ends at 4294967300, past the end"));
  EXPECT_THAT(outcome.err, HasSubstr("far.bed:2: the interval ends at 2147483652, past the end"));
}

TEST_F(PeerFaults, ABadCoordinateEndsTheTableAfterTheGoodRows) {
  expect_error("echo 'chr1 0 1e1' | cat i.bed - | accrue count nuc -fi g.fa -bed - >rows", ":3: ");
  expect_clean_rows("cat rows");
}

TEST_F(PeerFaults, SpacesAndAHeadingAreReadAsMeant) {
  scratch.write("typed.bed", "chrom start end\nchr1 1 8\nchr2  0  4\n");
  expect_clean_rows("accrue count nuc -fi g.fa -bed typed.bed");
}

TEST_F(PeerFaults, TheOtherSpellingOfANameIsSuggested) {
  EXPECT_THAT(scratch.run("echo '1 0 4' | accrue count nuc -fi g.fa -bed -").err,
              HasSubstr("no sequence named \"1\" in g.fa (did you mean \"chr1\"?)"));
}

TEST_F(PeerFaults, AWindowOfOnlyNHasNoGc) {
  EXPECT_THAT(scratch.run("accrue count bases g.fa --window 4").out,
              HasSubstr("chr1\t8\t12\t4\t0\t0\t0\t0\t4\t0\tNA\tNA\t0\tNA\t0.000000\n"));
}

TEST_F(PeerFaults, BadUsageIsExplained) {
  expect_error("accrue count bases g.fa --step 5", "--window");
  expect_error("accrue count bases g.fa --window 0", "--window");
  expect_error("accrue count bases g.fa --bed i.bed --step 2", "--step");
  expect_error("accrue count bases g.fa --window 4 --one-based", "--one-based");
  expect_error("accrue count bases g.fa --window 4 --plot p.png", ".svg");
  expect_error("accrue count nuc -fi g.fa -bed absent.bed", "cannot open absent.bed");
  expect_error("accrue count index g.fa -o ./g.fa", "overwrite an input");
}

}  // namespace
}  // namespace accrue::count
