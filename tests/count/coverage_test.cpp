#include "accrue/count/coverage.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <sstream>

#include "runtime/random.hpp"
#include "support/errors.hpp"
#include "support/scratch.hpp"

namespace accrue::count {
namespace {

struct Read {
  int sequence;
  int begin;
  int end;
  char strand;
};

/// The sequence "c" gets no read, and "b" is covered to both its ends.
const Sizes kReadSizes{{{"a", 900}, {"c", 7}, {"b", 40}}};

std::vector<Read> random_reads(int count, std::string_view strands, runtime::Random& random) {
  std::vector<Read> reads;
  while (std::ssize(reads) < count) {
    const int sequence = random.below(4) == 0 ? 2 : 0;
    const auto length = static_cast<int>(kReadSizes.sequences[sequence].length);
    const int begin = random.between(0, length - 3);
    reads.push_back({sequence, begin, std::min(begin + random.between(3, 30), length),
                     strands[random.below(strands.size())]});
  }
  return reads;
}

/// As BED12, whose blocks leave out the second base.
std::string as_bed(const std::vector<Read>& reads) {
  std::string text;
  for (const auto& [sequence, begin, end, strand] : reads) {
    text += fmt::format("{0}\t{1}\t{2}\tr\t0\t{3}\t{1}\t{2}\t0\t2\t1,{4}\t0,2\n",
                        kReadSizes.sequences[sequence].name, begin, end, strand, end - begin - 2);
  }
  return text;
}

bool covers(const Read& read, int base, const CoverageOptions& options) {
  if (options.strand && read.strand != (options.strand == Strand::kForward ? '+' : '-'))
    return false;
  switch (options.part) {
    case ReadPart::kFivePrime: return base == (read.strand == '-' ? read.end - 1 : read.begin);
    case ReadPart::kThreePrime: return base == (read.strand == '-' ? read.begin : read.end - 1);
    case ReadPart::kBlocks: return base >= read.begin && base < read.end && base != read.begin + 1;
    case ReadPart::kSpan: break;
  }
  return base >= read.begin && base < read.end;
}

void expect_depths(const Track& track, const std::vector<Read>& reads,
                   const CoverageOptions& options) {
  for (int sequence = 0; sequence < 3; ++sequence) {
    const auto& [name, length] = kReadSizes.sequences[sequence];
    for (std::uint64_t base = 0; base < length; ++base) {
      const auto depth = std::ranges::count_if(reads, [&](const Read& read) {
        return read.sequence == sequence && covers(read, static_cast<int>(base), options);
      });
      const Signal signal = track.signal({track.find(name).value(), base, base + 1});
      ASSERT_EQ(signal.sum, options.scale * static_cast<double>(depth)) << name << ' ' << base;
      ASSERT_EQ(signal.covered, depth > 0 || options.with_zeros ? 1U : 0U) << name << ' ' << base;
    }
  }
}

TEST(Coverage, AgreesWithCountingTheReadsOfEachBase) {
  runtime::Random random(27);
  test::Scratch scratch;
  for (int round = 0; round < 12; ++round) {
    const std::vector<Read> reads = random_reads(round < 8 ? 60 : 30'000, "+-.", random);
    scratch.write("r.bed", as_bed(reads));
    const CoverageOptions options{
        .part = static_cast<ReadPart>(round % 4),
        .strand = round % 3 == 0 ? std::nullopt : std::optional(static_cast<Strand>(round % 3 - 1)),
        .scale = round % 5 == 0 ? 0.25 : 1,
        .with_zeros = random.below(2) == 0};
    // The larger sets are merged from several runs in a temporary file.
    const Execution execution{.threads = 1U + round % 2, .max_memory = 1'200'000};
    expect_depths(coverage({scratch.path("r.bed")}, kReadSizes, options, execution), reads,
                  options);
    std::ostringstream text;
    write_coverage({scratch.path("r.bed")}, kReadSizes, text, options, execution);
    expect_depths(Track::parse(text.str(), {kReadSizes}), reads, options);
  }
}

TEST(Coverage, PrintsWhatBedtoolsPrints) {
  if (!test::is_installed("bedtools")) GTEST_SKIP() << "bedtools is not installed";
  runtime::Random random(28);
  test::Scratch scratch;
  std::vector<Read> reads = random_reads(300, "+-", random);
  std::ranges::stable_sort(reads, std::greater(), &Read::sequence);
  scratch.write("r.bed", as_bed(reads));
  scratch.write("z", "a\t900\nc\t7\nb\t40\n");
  for (const char* flags : {"-bg", "-bga", "-bg -split", "-bga -5", "-bg -3 -strand -",
                            "-bga -strand + -scale 0.123456789", "-bg -scale 333333.3"}) {
    const std::string arguments = fmt::format(" -i r.bed -g z {}", flags);
    const auto theirs = scratch.run("bedtools genomecov" + arguments);
    const auto ours = scratch.run("accrue count coverage" + arguments);
    ASSERT_GT(theirs.out.size(), 1000U) << theirs.err;
    EXPECT_EQ(ours.out, theirs.out) << flags << ours.err;
  }
}

TEST(Coverage, WritesBigWig) {
  test::Scratch scratch;
  scratch.write("r.bed", "# fragments\nb\t3\t9\tAAC-1\t2\na\t0\t5\tAAG-1\t1\nb\t5\t40\tAAC-1\t1\n");
  scratch.write("z", "a\t900\nb\t40\n");
  const auto run = scratch.run(
      "accrue count coverage -i r.bed -g z -bg -o r.bw && accrue count signal r.bw --bedgraph sum");
  EXPECT_EQ(run.out, "a\t0\t900\t5\nb\t0\t40\t41\n") << run.err;
}

TEST(Coverage, OfManyReadsIsNotHeldInMemory) {
  constexpr int kReads = 300'000;
  std::string reads;
  for (int read = 0; read < kReads; ++read)
    reads += fmt::format("a\t{}\t{}\n", 3 * read, 3 * read + 2);
  const Track track = coverage({.contents = reads}, {{{"a", 1'000'000}}});
  EXPECT_LT(track.memory_size(), 100'000U);
  EXPECT_EQ(track.signal({0, 1, 1'000'000}).sum, 2 * kReads - 1);
}

TEST(Coverage, NamesBadInputAndLeavesNoFile) {
  test::Scratch scratch;
  scratch.write("z", "a\t900\n");
  for (const auto& [reads, flags, complaint] : std::vector<std::array<std::string, 3>>{
           {"a\t1\t5\na\t890\t901\n", "", ":2: the interval ends at 901, past the end"},
           {"b\t1\t5\n", "", "\"b\""},
           {"a\t1\t5\n", "-5", "no strand"},
           {"r\t16\t1\t5\t60\t2M1I1M\t*\t0\t0\tACGT\t*\n", "", ":1: this file is SAM"},
           {"@HD\tVN:1.6\nr\t4\t*\t0\t0\t*\t*\t0\t0\tACGT\t*\n", "", ":2: this file is SAM"},
           {"BAM\1rest", "", "bedtools bamtobed"}}) {
    scratch.write("r", reads);
    const auto run =
        scratch.run("gzip -f r; accrue count coverage -i r.gz -g z -bg -o out.bg " + flags);
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, testing::HasSubstr(complaint));
    EXPECT_THAT(run.err, testing::Not(testing::HasSubstr("--skip-bad")));
    EXPECT_FALSE(std::filesystem::exists(scratch.path("out.bg")));
  }
  scratch.write("r.bed", "a\t1\t5\n");
  EXPECT_EQ(scratch.run("accrue count coverage -i r.bed -g z -bg -o r.bed").status, 2);
  EXPECT_THAT(scratch.run("accrue count coverage -ibam r.bam -bg").err,
              testing::HasSubstr("bedtools bamtobed"));
  EXPECT_REFUSED(coverage({scratch.path("r.bed")}, kReadSizes, {.scale = NAN}), InputError,
                 "finite");
  EXPECT_REFUSED(coverage(Windows{5}, kReadSizes), InputError, "records of one file");
}

TEST(Coverage, ReadsItsRecordsAsTheTablesDo) {
  const Intervals reads{.one_based = true, .skip_bad = true, .contents = "z 1 5\nb 1 5\na 2 2\n"};
  std::ostringstream text;
  write_coverage(reads, kReadSizes, text);
  EXPECT_EQ(text.str(), "b\t0\t5\t1\na\t1\t2\t1\n");
}

}  // namespace
}  // namespace accrue::count
