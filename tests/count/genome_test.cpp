#include "accrue/count/genome.hpp"

#include <gmock/gmock.h>

#include <atomic>

#include "count/genome/base_kernels.hpp"
#include "naive/bases.hpp"
#include "runtime/buffer.hpp"
#include "samples.hpp"
#include "support/errors.hpp"
#include "support/every_execution.hpp"
#include "support/float_modes.hpp"

namespace accrue::count {
namespace {

using test::fasta_record;
using test::random_letters;

void expect_region_agrees(const Genome& genome, const Region& region, std::string_view sequence) {
  const auto letters = sequence.substr(region.begin, region.end - region.begin);
  ASSERT_TRUE(genome.composition(region) == naive::composition(letters))
      << region.begin << ' ' << region.end;
  ASSERT_TRUE(genome.bases(region) == letters) << region.begin << ' ' << region.end;
  ASSERT_TRUE(genome.bases(region, Strand::kReverse) == naive::reverse_complement(letters));
}

/// Each sequence as NAME=LETTERS.
std::vector<std::string> sequences_in(std::string_view fasta, Naming naming = Naming::kFirstWord) {
  const auto genome = Genome::parse(fasta, naming);
  std::vector<std::string> found(genome.sequence_count());
  for (std::size_t i = 0; i < found.size(); ++i) {
    found[i] = std::string(genome.name(i)) + '=' + genome.bases({i, 0, genome.length(i)});
  }
  return found;
}

using Compositions = test::EveryExecution;

TEST_P(Compositions, EveryRegionOfSequencesThatShareLines) {
  runtime::Random random(1);
  // The C that ends one sequence and the G that starts the next are no CpG.
  const std::vector<std::string> sequences{random_letters(36, random) + 'C',
                                           'G' + random_letters(110, random), "", "c", "g"};
  std::string fasta;
  for (std::size_t i = 0; i < sequences.size(); ++i) {
    fasta += fasta_record(std::to_string(i), sequences[i], 70);
  }
  const auto genome = Genome::parse(fasta, Naming::kFirstWord, GetParam());
  for (std::size_t i = 0; i < sequences.size(); ++i) {
    ASSERT_EQ(genome.length(i), sequences[i].size());
    for (std::size_t end = 0; end <= sequences[i].size(); ++end) {
      for (std::size_t begin = 0; begin <= end; ++begin) {
        expect_region_agrees(genome, {i, begin, end}, sequences[i]);
      }
    }
  }
}

TEST_P(Compositions, AgreeWithScanningAcrossEveryBorder) {
  // The borders of a line's halves, a line, a superblock, and a round of the reader.
  runtime::Random random(2);
  for (const std::size_t border : {64, 96, 49'152, 786'432}) {
    std::string letters = random_letters(border + 200, random);
    letters.replace(border - 1, 2, "Cg");
    const auto genome = Genome::parse(fasta_record("s", letters, random.between(1, 200)),
                                      Naming::kFirstWord, GetParam());
    expect_region_agrees(genome, {0, 0, letters.size()}, letters);
    for (std::size_t begin = border - 3; begin < border + 3; ++begin) {
      for (const std::size_t size : {0, 1, 2, 3, 100}) {
        expect_region_agrees(genome, {0, begin, begin + size}, letters);
      }
    }
  }
}

TEST_P(Compositions, RunsThatEndOnABorderDoNotOverflowTheShortCounts) {
  for (const std::size_t length : {95, 96, 49'151, 49'152, 98'304}) {
    for (const char letter : {'a', 'N', 'y'}) {
      const std::string letters(length, letter);
      const auto genome = Genome::parse(">s\n" + letters, Naming::kFirstWord, GetParam());
      EXPECT_TRUE(genome.composition({0, 0, length}) == naive::composition(letters));
      expect_region_agrees(genome, {0, length - 1, length}, letters);
    }
  }
}

TEST_P(Compositions, OfManyRegionsAroundACircleAgreeWithScanning) {
  runtime::Random random(14);
  const std::string letters = 'g' + random_letters(198, random) + 'C';
  const auto genome = Genome::parse(">a\nCC\n" + fasta_record("s", letters), {}, GetParam());
  std::vector<Region> regions(20'000);
  for (Region& region : regions) {
    const std::uint64_t begin = random.below(370);
    region = {1, begin, begin + random.below(32)};
  }
  std::vector<Composition> answers(regions.size());
  genome.composition(regions, answers, Topology::kCircular, GetParam());
  const std::string twice = letters + letters;
  for (std::size_t i = 0; i < regions.size(); ++i) {
    const auto part = twice.substr(regions[i].begin, regions[i].end - regions[i].begin);
    ASSERT_TRUE(answers[i] == naive::composition(part)) << i;
  }
  EXPECT_REFUSED(genome.composition(regions, answers, Topology::kLinear, GetParam()), InputError,
                 "runs past");
}

ACCRUE_ON_EVERY_EXECUTION(Compositions);

TEST(Genome, BatchesAgreeWithScanning) {
  runtime::Random random(3);
  const std::string letters = random_letters(786'432, random);
  const auto genome = Genome::parse(fasta_record("s", letters));
  std::vector<Region> regions(2500);
  for (Region& region : regions) {
    region.begin = random.below(letters.size() - 200);
    region.end = region.begin + random.below(200);
  }
  regions.back() = {0, 0, letters.size()};
  std::vector<Composition> answers(regions.size());
  genome.composition(regions, answers);
  for (std::size_t i = 0; i < regions.size(); ++i) {
    const auto part = letters.substr(regions[i].begin, regions[i].end - regions[i].begin);
    ASSERT_TRUE(answers[i] == naive::composition(part)) << i;
  }
}

TEST(Genome, CountsPastTwoToThe32) {
  // Zeroed lines are all A and take no memory until touched, so only the last few are made.
  constexpr std::uint64_t kSuperblocks = (std::uint64_t{1} << 32) / BaseLine::kSuperblockBases + 1;
  constexpr std::uint64_t kStart = kSuperblocks * BaseLine::kSuperblockBases;
  runtime::Buffer<BaseLine> lines(kStart / BaseLine::kBases + 1);
  runtime::Buffer<BaseCounts<std::uint64_t>> totals(kSuperblocks + 1);
  runtime::Random random(12);
  const std::string tail = random_letters(BaseLine::kBases, random);
  std::string others = tail;
  const BaseKernels kernels = base_kernels({});
  kernels.pack(tail.data(), 'A', lines.span().last(1), others.data());
  lines[0].counts[kA] = BaseLine::kFront;
  totals[kSuperblocks][kA] = kStart;

  const BaseSpan span{7, kStart + 80};
  Composition answer;
  kernels.compose(lines.data(), totals.data(), {&span, 1}, &answer);
  Composition expected = naive::composition(tail.substr(0, 80));
  expected.a += kStart - 7;
  EXPECT_TRUE(answer == expected);
}

TEST(Genome, ReadsFastaHoweverItWasSaved) {
  for (const char* fasta : {
           ">a\nACGT\nnn\n>b\nTT\n",
           ">a note\r\nACGT\r\nnn\r\n>b\tnote\r\nTT\r\n",
           ">a\rACGTnn\r>b\rTT",
           "\xef\xbb\xbf>a\nA\nCGTn\n\n\nn\n\n>b\nTT\n\n",
           "\n# a remark\n;old\n> a \nAC GT \n;note\n\tnn\n  >b\nTT",
       }) {
    EXPECT_THAT(sequences_in(fasta), testing::ElementsAre("a=ACGTnn", "b=TT")) << fasta;
  }
  EXPECT_THAT(sequences_in(">a 1\nA\n>a 2 >x\n>b", Naming::kFullHeader),
              testing::ElementsAre("a 1=A", "a 2 >x=", "b="));
}

TEST(Genome, FindsEachOfManySequences) {
  std::string fasta;
  for (int i = 0; i < 30'000; ++i) fasta += fasta_record("contig" + std::to_string(i), "ACGTA");
  const auto genome = Genome::parse(fasta);
  for (std::size_t i = 0; i < 30'000; ++i) ASSERT_EQ(genome.find("contig" + std::to_string(i)), i);
  EXPECT_EQ(genome.find("contig"), std::nullopt);
}

TEST(Genome, NamesWhatIsWrongWithAFile) {
  EXPECT_REFUSED(Genome::parse(""), InputError, "no sequences");
  EXPECT_REFUSED(Genome::parse("ACGT\n"), InputError, ":1: this is not FASTA");
  EXPECT_REFUSED(Genome::parse("@read\nACGT\n+\nIIII\n"), InputError, "FASTQ");
  EXPECT_REFUSED(Genome::parse(">a\nAC\n>\nAC"), InputError, ":3: this sequence has no name");
  EXPECT_REFUSED(Genome::parse(">a\nAC>b\nAC"), InputError, ":2: a \">\" follows letters");
  EXPECT_REFUSED(Genome::parse(">a 1\nA\n>a 2\nC"), InputError,
                 ":3: two sequences are named \"a\"");
  EXPECT_REFUSED_FOR(Genome::parse(">a 1\nA\n>a 2\nC"), InputError, Cause::kSharedFirstWord);
  EXPECT_REFUSED_FOR(Genome::parse(">a\nA\n>a\nC"), InputError, Cause::kOther);
  EXPECT_REFUSED(Genome::parse(fasta_record("a", std::string(600, 'A')) + "\xc3\xa9"), InputError,
                 ":12: the byte");
}

TEST(Genome, RatiosDoNotFollowTheCallersRounding) {
  const Genome genome = Genome::parse(">a\nAACGCGCTTTgtA\n");
  const auto ratios = [&] {
    std::vector<std::uint64_t> bits;
    for (std::uint64_t end = 4; end <= 13; ++end) {
      const Island part{.bases = genome.composition({0, 0, end})};
      for (const double ratio : {*part.bases.gc(), *part.bases.gc_skew(), *part.bases.cpg_oe(),
                                 *part.bases.masked(), part.gc(), part.cpg_oe()}) {
        bits.push_back(std::bit_cast<std::uint64_t>(ratio));
      }
    }
    return bits;
  };
  const auto expected = ratios();
  test::in_each_odd_float_mode([&] { EXPECT_EQ(ratios(), expected); });
}

TEST(Genome, WarnsOfProtein) {
  std::vector<std::string> warnings;
  const Execution listening{
      .on_warning = [&](std::string_view text) { warnings.emplace_back(text); }};
  EXPECT_EQ(Genome::parse(">dna\nACGTRYNNacgu\n>empty\n", {}, listening).length(0), 12);
  EXPECT_EQ(Genome::parse(">p\nMKVLAAGIDE\n", {}, listening).length(0), 10);
  EXPECT_THAT(warnings, testing::ElementsAre(testing::StartsWith("input: 70% of the letters")));
}

TEST(Genome, RefusesWhatItCannotAnswer) {
  const auto genome = Genome::parse(">a\nACGT\n>b\nACGT");
  EXPECT_REFUSED(genome.composition({0, 0, 5}), InputError, "runs past the length, 4");
  EXPECT_REFUSED(genome.bases({0, 3, 2}), InputError, "reversed");
  EXPECT_REFUSED(genome.length(2), InputError, "no sequence number 2");
  EXPECT_REFUSED(genome.composition(std::vector<Region>(1), {}), InputError, "as many answers");
}

TEST(Genome, ObeysTheMemoryLimitAndCancelling) {
  const std::string fasta = ">a\n" + std::string(3'000'000, 'A');
  const std::atomic<bool> cancel = true;
  EXPECT_REFUSED(Genome::parse(fasta, {}, {.max_memory = 1'000'000}), LimitError, "memory");
  EXPECT_THROW(static_cast<void>(Genome::parse(fasta, {}, {.cancel = &cancel})), Cancelled);
}

}  // namespace
}  // namespace accrue::count
