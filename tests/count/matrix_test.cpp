#include "accrue/count/matrix.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <numeric>

#include "runtime/random.hpp"
#include "support/every_execution.hpp"
#include "support/scratch.hpp"

namespace accrue::count {
namespace {

using testing::HasSubstr;

constexpr int kMatrixBases = 6000;

/// Eighths, which add without error, with gaps and a few NaN.
struct EighthsTrack {
  explicit EighthsTrack(runtime::Random& random) {
    for (int begin = 0, end = 0; begin < kMatrixBases; begin = end) {
      end = std::min<int>(begin + random.between(1, 4), kMatrixBases);
      if (random.below(4) == 0 || (begin > 3000 && begin < 3900)) continue;
      const double value =
          random.below(99) == 0 ? NAN : static_cast<double>(random.between(-8, 800)) / 8;
      std::fill_n(&bases[begin], end - begin, value);
      bedgraph += fmt::format("c\t{}\t{}\t{}\n", begin, end, value);
    }
  }

  std::vector<double> bases = std::vector<double>(kMatrixBases, NAN);
  std::string bedgraph;
};

double bin_by_definition(const EighthsTrack& track, int begin, const Bins& bins) {
  std::vector<double> values;
  for (int at = begin; at < begin + static_cast<int>(bins.size); ++at) {
    const double value = at >= 0 && at < kMatrixBases ? track.bases[at] : NAN;
    if (!std::isnan(value) || bins.missing_as_zero) values.push_back(std::isnan(value) ? 0 : value);
  }
  if (values.empty()) return NAN;
  std::ranges::sort(values);
  const auto count = static_cast<double>(values.size());
  const double sum = std::accumulate(values.begin(), values.end(), 0.0);
  const double squares = std::inner_product(values.begin(), values.end(), values.begin(), 0.0);
  return std::array{sum / count,
                    (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2,
                    values.front(),
                    values.back(),
                    std::sqrt((count * squares - sum * sum) / (count * count)),
                    sum}[static_cast<int>(bins.statistic)];
}

using Matrices = test::EveryExecution;

TEST_P(Matrices, HaveEachStatisticOfTheBasesInEachBin) {
  runtime::Random random(4);
  const EighthsTrack made(random);
  const std::array tracks{Track::parse(made.bedgraph)};
  std::vector<int> starts;
  std::string bed;
  for (int row = 0; row < 60; ++row) {
    const int start = starts.emplace_back(row < 4 ? 30 : random.between(30, kMatrixBases));
    bed += row % 2 == 0 ? fmt::format("c {} {} x 0 +\n", start, start + 30)
                        : fmt::format("c {} {} x 0 -\n", start - 30, start);
  }
  for (int kind = 0; kind < 12; ++kind) {
    const Bins bins{.before = 70,
                    .after = 140,
                    .size = 7,
                    .statistic = static_cast<BinStatistic>(kind / 2),
                    .missing_as_zero = kind % 2 == 1};
    const auto found = tabulate_matrix(tracks, {.contents = bed}, bins, GetParam()).values;
    ASSERT_EQ(found.size(), 60 * 30);
    for (int at = 0; at < 60 * 30; ++at) {
      const int offset = at % 30 * 7 - 70;
      const int begin = starts[at / 30] + (at / 30 % 2 == 0 ? offset : -offset - 7);
      ASSERT_THAT(found[at], testing::NanSensitiveDoubleEq(bin_by_definition(made, begin, bins)))
          << kind << ' ' << at;
    }
  }
}

ACCRUE_ON_EVERY_EXECUTION(Matrices);

class MatrixCommand : public testing::Test {
 protected:
  MatrixCommand() {
    runtime::Random random(6);
    scratch_.write("a.bg", EighthsTrack(random).bedgraph);
    scratch_.write("b.bg", EighthsTrack(random).bedgraph);
    scratch_.write("sizes", fmt::format("c {}\n", kMatrixBases));
    std::array<std::string, 3> files;
    for (int row = 0; row < 24; ++row) {
      const int begin = row < 2   ? 3
                        : row < 4 ? kMatrixBases - 20
                        : row < 5 ? 3400
                                  : random.between(0, kMatrixBases - 1);
      const int end = begin + random.between(1, row % 3 == 1 ? 40 : 900);
      const char strand = "+-+-."[row % 5];
      files[0] += fmt::format("c\t{}\t{}\tr{}\t{}\t{}\n{}", begin, end, row, row / 2.0, strand,
                              row == 9 ? "#first\n" : "");
      files[1] += fmt::format("c\t{}\t{}\n", begin, end);
      for (const char* type : {"transcript", "exon"}) {
        files[2] +=
            fmt::format("c\tsrc\t{}\t{}\t{}\t.\t{}\t.\tgene_id \"g\"; transcript_id \"t{}\";\n",
                        type, begin + 1, end + 1, strand, row);
      }
    }
    scratch_.write("six.bed", files[0]);
    scratch_.write("three.bed", files[1]);
    scratch_.write("genes.gtf", files[2]);
  }

  /// It must leave no file behind.
  std::string refusal(const std::string& words) {
    const auto before = scratch_.list();
    const auto outcome = scratch_.run("accrue count matrix " + words);
    EXPECT_EQ(outcome.status, 2) << words;
    EXPECT_EQ(scratch_.list(), before) << words;
    return outcome.err;
  }

  test::Scratch scratch_;
};

TEST_F(MatrixCommand, WritesWhatComputeMatrixWritesAndPlotHeatmapReads) {
  if (!test::is_installed("computeMatrix")) GTEST_SKIP() << "deepTools is not installed";
  const std::array jobs{
      "reference-point -S a.bw -R six.bed -bs 100",
      "reference-point -S a.bw b.bw -R three.bed genes.gtf -b 60 -a 30 --referencePoint TES "
      "--samplesLabel x y",
      "reference-point -S b.bw -R genes.gtf -b 40 -a 80 -bs 20 --referencePoint center "
      "--averageTypeBins median",
      "reference-point -S b.bw -R six.bed -b 0 -a 80 --skipZeros --missingDataAsZero "
      "--averageTypeBins min",
      "scale-regions -S a.bw -R six.bed -m 490 -b 70 -a 140 -bs 10 --averageTypeBins sum",
      "scale-regions -S a.bw b.bw -R genes.gtf -m 91 -b 14 -bs 7 --missingDataAsZero",
      "scale-regions -S a.bw -R six.bed -m 120 -a 40 -bs 20 --averageTypeBins std",
      "scale-regions -S b.bw -R six.bed -bs 100 --averageTypeBins max --skipZeros"};
  std::string ours =
      "for t in a b; do accrue count signal $t.bg --sizes sizes --window 1 --bedgraph mean -o "
      "$t.bw; done";
  // One process runs them all, since deepTools is slow to start.
  std::string theirs = "from deeptools import computeMatrix, plotHeatmap, plotProfile\n";
  for (std::size_t at = 0; at < jobs.size(); ++at) {
    ours += fmt::format(" && accrue count matrix {0} -o ours{1}.gz --outFileNameMatrix ours{1}.tab",
                        jobs[at], at);
    theirs += fmt::format(
        "computeMatrix.main('{0} -o theirs{1}.gz --outFileNameMatrix theirs{1}.tab'.split())\n",
        jobs[at], at);
  }
  scratch_.write(
      "theirs.py",
      theirs +
          "plotHeatmap.main('-m ours1.gz -o heat.svg --outFileSortedRegions sorted.bed'.split())\n"
          "plotProfile.main('-m ours4.gz -o profile.svg'.split())\n");
  // In a process with no argument, deepTools 3.5.6 only prints its help.
  const auto outcome =
      scratch_.run(ours + " && MPLCONFIGDIR=. /usr/bin/python3 theirs.py - && gunzip *.gz");
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  for (std::size_t at = 0; at < jobs.size(); ++at) {
    for (const char* ending : {"", ".tab"}) {
      EXPECT_EQ(scratch_.read(fmt::format("ours{}{}", at, ending)),
                scratch_.read(fmt::format("theirs{}{}", at, ending)))
          << jobs[at];
    }
  }
  EXPECT_THAT(scratch_.read("profile.svg"), HasSubstr("first"));
  EXPECT_THAT(
      scratch_.run("accrue count matrix reference-point -S a.bw -R sorted.bed -o - | zcat").out,
      HasSubstr(R"("group_labels":["three.bed","genes.gtf"],"group_boundaries":[0,24,48])"));
}

TEST_F(MatrixCommand, IsTheSameInLittleMemoryAndDrawsItsLabelsAsText) {
  scratch_.write("many.bed", [] {
    std::string bed = "d 0 5\nc 7 7\nc 6000 6001\n";
    for (int start = 0; start < 3000; ++start) bed += fmt::format("c {} {}\n", start, start + 9);
    return bed;
  }());
  const std::string command =
      "accrue count matrix reference-point -S a.bg --sizes sizes -R many.bed -bs 100 "
      "--samplesLabel '<\"\u00e9\U0001F9EC' ";
  const auto outcome = scratch_.run(command + "--plot p.svg -o m.mat && zcat <m.mat");
  EXPECT_THAT(outcome.out, HasSubstr(R"([0,3000],"sample_labels":["<\u0022\u00e9\ud83e\uddec"])"));
  EXPECT_THAT(outcome.err,
              testing::AllOf(HasSubstr("no sequence named \"d\""), HasSubstr("c:7-7 is empty"),
                             HasSubstr("c:6000-6001 lies past")));
  EXPECT_TRUE(scratch_.run(command + "--max-memory 1M --threads 1 -o - | zcat").out == outcome.out);
  EXPECT_THAT(scratch_.read("p.svg"),
              testing::AllOf(HasSubstr(">&lt;&quot;\u00e9"), HasSubstr("genes (3000)"),
                             testing::Not(HasSubstr("nan"))));
}

TEST_F(MatrixCommand, NamesTheCauseAndLeavesNoFile) {
  scratch_.write("late.bed", "c 0 5\nc 0 five\n");
  scratch_.write("other.bed", "d 0 5\n");
  const std::string inputs = "reference-point -S a.bg -R six.bed ";
  const std::string usual = inputs + "-o m.gz --plot p.svg --outFileNameMatrix m.tab ";
  EXPECT_THAT(refusal(usual + "-b 25"),
              HasSubstr("the bin size, 10, does not divide the flank before"));
  EXPECT_THAT(refusal(usual + "-a 0 -b 0"), HasSubstr("no bins"));
  EXPECT_THAT(refusal(usual + "-a 99999999990"), HasSubstr("at most 2^24 bins"));
  EXPECT_THAT(refusal(usual + "-R late.bed"), HasSubstr("late.bed:2: "));
  EXPECT_THAT(refusal(usual + "--samplesLabel x y"), HasSubstr("a label for each track"));
  for (const char* flag : {"--nanAfterEnd", "--sortRegions", "-bl", "--metagene"})
    EXPECT_THAT(refusal(usual + flag + " x"), HasSubstr(flag));
  EXPECT_THAT(refusal("scale-regions -S a.bg -R other.bed -o m.gz"),
              HasSubstr("no region is left"));
  EXPECT_THAT(refusal(inputs + "-o m.xz"), HasSubstr("a matrix is gzip"));
  EXPECT_THAT(refusal(inputs + "-o m.gz --outFileNameMatrix m.gz"), HasSubstr("m.gz"));
  EXPECT_THAT(refusal(inputs + "--sizes sizes -o sizes"), HasSubstr("overwrite an input"));
}

}  // namespace
}  // namespace accrue::count
