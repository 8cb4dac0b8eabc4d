// The minimum, the maximum and the deviation, and the columns of `count signal`.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <numeric>

#include "accrue/count/tables.hpp"
#include "naive/exact_sum.hpp"
#include "runtime/random.hpp"
#include "support/every_execution.hpp"
#include "support/scratch.hpp"

namespace accrue::count {
namespace {

using testing::HasSubstr;

/// From the sum of the squares of (n x - the sum), in MPFR.
double deviation_by_definition(const std::vector<double>& values) {
  mpfr_t sum, term, squares;
  mpfr_inits2(4500, sum, term, squares, nullptr);
  mpfr_set_zero(sum, 1);
  mpfr_set_zero(squares, 1);
  const auto count = static_cast<unsigned>(values.size());
  for (const double value : values) mpfr_add_d(sum, sum, value, MPFR_RNDN);
  for (const double value : values) {
    mpfr_set_d(term, value, MPFR_RNDN);
    mpfr_mul_ui(term, term, count, MPFR_RNDN);
    mpfr_sub(term, term, sum, MPFR_RNDN);
    mpfr_fma(squares, term, term, squares, MPFR_RNDN);
  }
  mpfr_div_d(squares, squares, 1.0 * count * count * (count - 1), MPFR_RNDN);
  const double variance = mpfr_get_d(squares, MPFR_RNDN);
  mpfr_clears(sum, term, squares, nullptr);
  return std::sqrt(variance);
}

void expect_statistics(const Signal& found, const std::vector<double>& values) {
  ASSERT_EQ(found.covered, values.size());
  ASSERT_EQ(found.min.has_value(), !values.empty());
  ASSERT_EQ(found.deviation.has_value(), values.size() > 1);
  if (values.empty()) return;
  const bool has_nan = std::ranges::any_of(values, [](double value) { return std::isnan(value); });
  EXPECT_TRUE(naive::same_bits(*found.min, has_nan ? NAN : std::ranges::min(values) + 0.0));
  EXPECT_TRUE(naive::same_bits(*found.max, has_nan ? NAN : std::ranges::max(values) + 0.0));
  if (values.size() == 1) return;
  EXPECT_TRUE(naive::same_bits(*found.deviation, deviation_by_definition(values)))
      << *found.deviation;
}

using Statistics = test::EveryExecution;

TEST_P(Statistics, AreThoseOfEachBase) {
  runtime::Random random(11);
  for (int round = 0; round < 12; ++round) {
    // A long sequence has several blocks, and many short ones are shared out among the threads.
    Sizes sizes{{{"long", 9000}}};
    for (int contig = 0; contig < 40; ++contig)
      sizes.sequences.push_back({std::to_string(contig), 20});
    naive::HardValues<double> hard(random);
    std::vector<std::vector<std::optional<double>>> bases;
    std::vector<TrackRow> rows;
    for (const auto& [name, length] : sizes.sequences) {
      auto& own = bases.emplace_back(length);
      for (std::uint64_t begin = 0, end = 0; begin < length; begin = end) {
        end = std::min<std::uint64_t>(begin + random.between(1, 3), length);
        if (random.below(4) == 0) continue;
        rows.push_back({{bases.size() - 1, begin, end}, hard.next()});
        std::fill_n(&own[begin], end - begin, rows.back().value);
      }
    }
    std::vector<Region> regions;
    while (regions.size() < 400) {
      Region region{random.below(2) * random.below(bases.size())};
      const std::uint64_t length = bases[region.sequence].size();
      region.begin = random.below(length + 1);
      if (!regions.empty() && random.below(4) == 0)
        region = {regions.back().sequence, regions.back().end};
      region.end = std::min<std::uint64_t>(
          region.begin + random.below(regions.size() % 100 == 0 ? 9000 : 12),
          bases[region.sequence].size());
      regions.push_back(region);
    }
    std::vector<Signal> answers(regions.size());
    Track::from_rows(sizes, rows)
        .signal(regions, std::array{Statistic::kMin, Statistic::kStd}, answers, GetParam());
    for (std::size_t at = 0; at < regions.size(); ++at) {
      std::vector<double> values;
      for (std::uint64_t base = regions[at].begin; base < regions[at].end; ++base)
        if (const auto value = bases[regions[at].sequence][base]) values.push_back(*value);
      expect_statistics(answers[at], values);
      ASSERT_FALSE(HasFailure()) << "round " << round << ", region " << at;
    }
  }
}

TEST_P(Statistics, AreThoseOfEachBaseWhereABatchIsCutIntoParts) {
  constexpr std::uint64_t kBases = 1 << 20;
  runtime::Random random(12);
  std::vector<double> bases;
  std::vector<TrackRow> rows;
  while (bases.size() < kBases) {
    const std::uint64_t begin = bases.size();
    bases.resize(begin + random.between(1, 40), random.between(-99, 99));
    rows.push_back({{0, begin, bases.size()}, bases.back()});
  }
  // Each record has two blocks, which may lie in different zones. Half of them crowd one zone.
  std::string bed;
  std::vector<std::vector<double>> wanted(20'000);
  for (std::vector<double>& values : wanted) {
    const std::uint64_t begin = random.below(random.below(2) == 0 ? kBases - 4000 : 70'000);
    const std::uint64_t second = random.between(30, 3900);
    bed += fmt::format("c {0} {1} r 0 + {0} {1} 0 2 25,30 0,{2}\n", begin, begin + second + 30,
                       second);
    values.assign(&bases[begin], &bases[begin + 25]);
    values.insert(values.end(), &bases[begin + second], &bases[begin + second + 30]);
  }
  const Track track = Track::from_rows({{{"c", bases.size()}}}, rows);
  const auto found =
      tabulate_signal({&track, 1}, {.contents = bed}, std::array{Statistic::kMin}, GetParam());
  ASSERT_EQ(found.values.size(), wanted.size());
  for (std::size_t at = 0; at < wanted.size(); ++at) {
    ASSERT_EQ(found.values[at].sum, std::reduce(wanted[at].begin(), wanted[at].end())) << at;
    ASSERT_EQ(found.values[at].min, std::ranges::min(wanted[at])) << at;
  }
}

ACCRUE_ON_EVERY_EXECUTION(Statistics);

TEST(Deviation, IsExactOverAstronomicalLengths) {
  Signal answer;
  Track::parse("c 0 2305843009213693952 1e9\nc 2305843009213693952 4611686018427387904 1000000002")
      .signal(std::array{Region{0, 0, INT64_MAX}}, std::array{Statistic::kStd}, {&answer, 1});
  EXPECT_EQ(answer.deviation, 1);
}

class StatColumns : public testing::Test {
 protected:
  StatColumns() {
    scratch_.write("a.bg", "c 0 2 1234567.5\nc 2 3 -1\n");
    scratch_.write("b.bg", "c 1 2 7\n");
    scratch_.write("i.bed", "c 0 4\nc 2 4\n");
  }

  /// All that it prints.
  std::string signal(const std::string& words) {
    return scratch_.run("accrue count signal " + words + " 2>&1").out;
  }

  test::Scratch scratch_;
};

TEST_F(StatColumns, ComeInTheOrderAskedForEachTrack) {
  EXPECT_EQ(
      signal("a.bg --bed i.bed --stat 'max, STD,length'"),
      "#chrom\tstart\tend\tmax\tstd\tlength\nc\t0\t4\t1234567.5\t712778\t4\nc\t2\t4\t-1\tNA\t2\n");
  EXPECT_EQ(signal("a.bg b.bg --bed i.bed --stat min,sum --labels x,y"),
            "#chrom\tstart\tend\tx_min\tx_sum\ty_min\ty_sum\n"
            "c\t0\t4\t-1\t2469134\t7\t7\nc\t2\t4\t-1\t-1\tNA\t0\n");
  EXPECT_THAT(signal("a.bg b.bg --bed i.bed --stat max"), HasSubstr("end\ta.bg_max\tb.bg_max\n"));
  EXPECT_THAT(signal("a.bg b.bg --bed i.bed --labels x,y"), HasSubstr("end\tx\ty\n"));
  EXPECT_EQ(signal("b.bg --bed i.bed --bedgraph max"), "c\t0\t4\t7\n");
}

TEST_F(StatColumns, SayWhatIsWrong) {
  EXPECT_THAT(signal("a.bg --stat median"), HasSubstr("no \"median\"; there are length,"));
  EXPECT_THAT(signal("a.bg --stat ''"), HasSubstr("no \"\"; there are length,"));
  EXPECT_THAT(signal("a.bg b.bg --labels x"), HasSubstr("a label for each track, 2 in all"));
  EXPECT_THAT(signal("a.bg --ucsc --stat sum"), HasSubstr("--stat"));
  EXPECT_THAT(signal("a.bg --region c"), HasSubstr("give the lengths with --sizes"));
  EXPECT_THAT(signal("a.bg --region c:1-2"), testing::Not(HasSubstr("--sizes")));
}

TEST_F(StatColumns, MatchTheSpellingsOfUcscAndEnsemblAndSaySoOnce) {
  scratch_.write("ucsc.bg", "chr1 0 4 1\nchrM 0 4 2\n");
  scratch_.write("ensembl.bg", "MT 0 4 3\n1 0 4 4\nKI 0 4 5\n");
  scratch_.write("both.bg", "chr1 0 4 6\n1 0 4 7\n");
  scratch_.write("e.bed", "1 0 4\nMT 0 4\n");
  EXPECT_EQ(signal("ucsc.bg --bed e.bed --bedgraph mean"),
            "accrue: e.bed:1: \"1\" is taken for \"chr1\" of ucsc.bg, and other names likewise\n"
            "1\t0\t4\t1\nMT\t0\t4\t2\n");
  EXPECT_THAT(signal("ucsc.bg ensembl.bg --region chrM:1-4 --region KI:1-4"),
              HasSubstr("\nchrM\t0\t4\t2\t3\nKI\t0\t4\tNA\t5\n"));
  EXPECT_THAT(signal("ucsc.bg both.bg --region chr1:1-4 --region 1:1-4"),
              HasSubstr("\nchr1\t0\t4\t1\t6\n1\t0\t4\tNA\t7\n"));
  EXPECT_THAT(signal("ucsc.bg --region chr1:1-4 --region 1:1-4"),
              HasSubstr(":2: no sequence named"));
  EXPECT_THAT(signal("ucsc.bg --region 1:1-4 --region chr1:1-4"),
              HasSubstr(":2: an earlier record"));
  EXPECT_THAT(signal("both.bg --region Chr1:1-4"), HasSubstr("no sequence named \"Chr1\""));
}

}  // namespace
}  // namespace accrue::count
