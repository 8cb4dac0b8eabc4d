#include <fmt/format.h>
#include <gmock/gmock.h>

#include <bit>
#include <cfloat>
#include <cstdio>
#include <sstream>

#include "accrue/count/saving.hpp"
#include "accrue/count/tables.hpp"
#include "count/row_buffer.hpp"
#include "naive/exact_sum.hpp"
#include "runtime/random.hpp"
#include "support/errors.hpp"
#include "support/every_execution.hpp"
#include "support/float_modes.hpp"
#include "support/scratch.hpp"

namespace accrue::count {
namespace {

/// A track as a value for each base, and as rows in no order.
struct RandomTrack {
  /// Its values span so many binary places each way.
  RandomTrack(runtime::Random& random, int places, std::vector<SequenceSize> sequences)
      : sizes(std::move(sequences)) {
    for (std::size_t sequence = 0; sequence < sizes.size(); ++sequence) {
      auto& own = values.emplace_back(sizes[sequence].length);
      for (std::uint64_t begin = 0, end = 0; begin < own.size(); begin = end) {
        end = std::min<std::uint64_t>(begin + random.between(1, 4), own.size());
        if (random.below(4) == 0) continue;
        const double value =
            std::ldexp(random.between(-9'999'999, 9'999'999), random.between(-places, places) - 20);
        std::fill_n(&own[begin], end - begin, value);
        rows.push_back({{sequence, begin, end}, value});
        std::swap(rows.back(), rows[random.below(rows.size())]);
      }
    }
  }

  [[nodiscard]] Signal base_by_base(const Region& region) const {
    naive::ExactSum sum;
    std::uint64_t covered = 0;
    for (std::uint64_t at = region.begin; at < region.end; ++at) {
      sum.add(values[region.sequence][at].value_or(0));
      covered += values[region.sequence][at] ? 1 : 0;
    }
    return {region.end - region.begin, covered, sum.as<double>().value()};
  }

  void expect_same(const Track& track, runtime::Random& random, const Execution& execution) const {
    std::vector<Region> regions;
    for (std::size_t at = 0; at < 200; ++at) {
      const std::size_t sequence = random.below(sizes.size());
      const std::uint64_t begin = random.below(sizes[sequence].length + 1);
      regions.push_back(
          {sequence, begin,
           std::min(begin + random.below(at % 50 == 0 ? 9000 : 30), sizes[sequence].length)});
    }
    for (const std::size_t count : {std::size_t{3}, regions.size()}) {
      std::vector<Signal> answers(count);
      track.signal(std::span(regions).first(count), answers, execution);
      for (std::size_t at = 0; at < count; ++at)
        ASSERT_TRUE(answers[at] == base_by_base(regions[at])) << at;
    }
  }

  std::vector<SequenceSize> sizes;
  std::vector<std::vector<std::optional<double>>> values;
  std::vector<TrackRow> rows;
};

std::string as_bigwig(const Track& track) {
  std::ostringstream out;
  write_bigwig(track, out);
  return out.str();
}

using Signals = test::EveryExecution;

TEST_P(Signals, AreTheExactSumsOfEachBaseFromEveryKindOfFile) {
  runtime::Random random(1);
  const test::Scratch scratch;
  for (const int places : {2, 100, 990}) {
    const RandomTrack made(random, places, {{"z", 70'000}, {"empty", 0}, {"a", 9}, {"m", 3000}});
    std::string bedgraph;
    for (const auto& [region, value] : made.rows) {
      bedgraph += fmt::format("{}\t{}\t{}\t{}\n", made.sizes[region.sequence].name, region.begin,
                              region.end, value);
    }
    const Track track = Track::parse(bedgraph, {{made.sizes}});
    made.expect_same(track, random, GetParam());
    if (places > 100) {
      EXPECT_REFUSED(as_bigwig(track), LimitError, "holds floats");
      continue;
    }
    const Track bigwig = Track::parse(as_bigwig(Track::from_rows({made.sizes}, made.rows)));
    made.expect_same(bigwig, random, GetParam());
    bigwig.save(scratch.path("t.acx"));
    made.expect_same(Track::read(scratch.path("t.acx")), random, GetParam());
  }
}

TEST_P(Signals, AreTheSameWhenTheRowsOutgrowTheMemoryAllowed) {
  runtime::Random random(5);
  const test::Scratch scratch;
  Execution tight = GetParam();
  tight.max_memory = 1'500'000;
  RandomTrack made(random, 30, {{"z", 150'000}, {"empty", 0}, {"a", 9}, {"m", 30'000}});
  const auto by_sequence_backwards = [](const TrackRow& row) {
    return std::pair(~row.region.sequence, row.region.begin);
  };
  for (const bool is_sorted : {false, true}) {
    if (is_sorted) std::ranges::sort(made.rows, {}, by_sequence_backwards);
    const Track track = Track::from_rows({made.sizes}, made.rows, tight);
    EXPECT_LT(track.memory_size(), made.rows.size());
    made.expect_same(track, random, tight);
    track.save(scratch.path("t.acx"), tight);
    made.expect_same(Track::read(scratch.path("t.acx")), random, tight);
  }
  made.rows.push_back(made.rows[20'000]);
  EXPECT_REFUSED(Track::from_rows({made.sizes}, made.rows, tight), InputError,
                 fmt::format("rows:{}: this row overlaps the one on line 20001", made.rows.size()));
}

ACCRUE_ON_EVERY_EXECUTION(Signals);

TEST(Signal, IsExactOverAstronomicalLengths) {
  const Track track = Track::parse(
      "c 0 4611686018427387904 1.5\nc 4611686018427387904 4611686018427387907 "
      "-2305843009213693952\n");
  EXPECT_EQ(track.signal({0, 1, INT64_MAX}).sum, -1.5);
}

TEST(Signal, HasAMeanWhereItsSumIsTooLarge) {
  for (const double value : {1.7e308, -1.7e308, DBL_MAX}) {
    const Track track = Track::parse(fmt::format("c 0 4 {}\n", value));
    const Signal signal = track.signal({0, 0, 8});
    EXPECT_EQ(signal.sum, std::copysign(HUGE_VAL, value));
    EXPECT_EQ(signal.mean(), value);
    EXPECT_EQ(signal.mean0(), value / 2);
  }
}

TEST(BigWig, OfFewValuesOnManySequencesHasZoomLevels) {
  std::vector<SequenceSize> sizes(50, {"", 1'000'000});
  for (std::size_t at = 0; at < sizes.size(); ++at) sizes[at].name = fmt::format("s{}", at);
  const auto zoom_levels = [&](const std::vector<TrackRow>& rows) {
    return int{as_bigwig(Track::from_rows({sizes}, rows))[6]};
  };
  EXPECT_EQ(zoom_levels({}), 0);
  EXPECT_EQ(zoom_levels({{{3, 0, 10}, 1}}), 1);
  // They are 160, 640 and 2,560 bases wide.
  EXPECT_EQ(zoom_levels({{{3, 0, 10}, 1}, {{3, 2000, 2010}, 1}}), 3);
}

TEST(BigWig, LeavesWhatIsNotFiniteOutOfItsSummary) {
  const std::vector<SequenceSize> sizes{{"c", 9}};
  const std::string file = as_bigwig(Track::parse("c 0 2 3\nc 2 4 nan\nc 4 5 inf\n", {{sizes}}));
  std::uint64_t offset = 0;
  std::memcpy(&offset, &file[44], sizeof offset);
  std::array<double, 3> least_most_and_sum{};
  std::memcpy(least_most_and_sum.data(), &file[offset + 8], sizeof least_most_and_sum);
  EXPECT_THAT(least_most_and_sum, testing::ElementsAre(3, 3, 6));
  EXPECT_EQ(Track::parse(file).signal({0, 4, 9}).sum, HUGE_VAL);
}

TEST(BigWig, ThatIsCutShortOrChangedIsRefusedOrAnswersAsBefore) {
  runtime::Random random(2);
  const RandomTrack made(random, 3, {{"a", 60}});
  const std::string whole = as_bigwig(Track::from_rows({made.sizes}, made.rows));
  const Signal expected = made.base_by_base({0, 0, 60});
  // Without its closing signature it is still whole.
  const std::size_t unsigned_size = whole.size() - 4;
  EXPECT_TRUE(Track::parse(whole.substr(0, unsigned_size)).signal({0, 0, 60}) == expected);
  for (std::size_t size = 4; size < unsigned_size; ++size) {
    EXPECT_REFUSED(Track::parse(whole.substr(0, size)), InputError, "at byte");
  }
  // Only the blocks have checksums. The first starts after the count of them.
  std::uint64_t data_offset = 0;
  std::uint64_t index_offset = 0;
  std::memcpy(&data_offset, &whole[16], sizeof data_offset);
  std::memcpy(&index_offset, &whole[24], sizeof index_offset);
  int refused = 0;
  for (std::size_t at = data_offset + 8; at < index_offset; ++at) {
    std::string changed = whole;
    changed[at] ^= 0x40;
    try {
      EXPECT_TRUE(Track::parse(changed).signal({0, 0, 60}) == expected) << at;
    } catch (const InputError&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 100);
}

TEST(BigWig, ReadsOnlyTheBlocksThatAreTouched) {
  runtime::Random random(3);
  const RandomTrack made(random, 3, {{"a", 20'000}});
  std::string file = as_bigwig(Track::from_rows({made.sizes}, made.rows));
  file.replace(1000, 10, 10, '!');
  const Track track = Track::parse(file);
  EXPECT_TRUE(track.signal({0, 15'000, 20'000}) == made.base_by_base({0, 15'000, 20'000}));
  EXPECT_REFUSED(track.signal({0, 0, 20'000}), InputError, "this block is damaged");
}

TEST(BigWig, IsReadAndWrittenAsLibBigWigDoes) {
  test::Scratch scratch;
  if (scratch.run("/usr/bin/python3 -c 'import pyBigWig'").status != 0)
    GTEST_SKIP() << "pyBigWig is not installed";
  // Enough sequences, and so blocks, for both trees to have two levels. One long row leaves a block
  // that is not evenly spaced.
  scratch.run(
      R"(awk 'BEGIN { for (s = 300; s > 0; s--) for (i = 0; i < (s == 7 ? 5000 : 2); i++) print "s" s, 3 * i, 3 * i + (i == 2500 ? 3 : 2), s + i / 4 }' >t.bg)");
  ASSERT_EQ(scratch
                .run("seq -f 's%g 20000' 300 >sizes; accrue count signal t.bg --sizes sizes --bed "
                     "t.bg --bedgraph mean -o ours.bw")
                .status,
            0);
  scratch.write("check.py", R"(
import pyBigWig
ours = pyBigWig.open("ours.bw")
rows = [line.split() for line in open("t.bg")]
print([(n, *row) for n in dict.fromkeys(r[0] for r in rows) for row in ours.intervals(n)]
      == [(n, int(a), int(b), float(v)) for n, a, b, v in rows])
print(ours.header()["nLevels"] > 0, ours.header()["nBasesCovered"], round(ours.stats("s7")[0], 1))
theirs = pyBigWig.open("theirs.bw", "w")
theirs.addHeader([("a", 90000), ("b", 100), ("c", 100)])
theirs.addEntries("a", 10, values=[1.0] * 20000, span=2, step=3)
theirs.addEntries("b", [5, 50], values=[2.0, float("inf")], span=4)
theirs.addEntries(["c"], [1], ends=[9], values=[0.5])
theirs.close()
)");
  EXPECT_EQ(scratch.run("/usr/bin/python3 check.py").out, "True\nTrue 11197 631.9\n");
  EXPECT_EQ(scratch
                .run("accrue count signal theirs.bw --region a --region b:1-20 --region b --region "
                     "c | cut -f 5,6")
                .out,
            "covered\tsum\n40000\t40000\n4\t8\n8\tinf\n8\t4\n");
}

TEST(SignalCommand, PrintsEachFormOfTable) {
  test::Scratch scratch;
  scratch.write("a.bg", "chr1 0 4 1.5\nchr2 0 1 3\n");
  scratch.write("b.bg", "chr1 2 9 -1\n");
  scratch.write("sizes", "chr1 9\n");
  scratch.write("i.bed", "chr1\t0\t6\tfirst\nchr2\t0\t2\n");
  const auto out = [&](const std::string& words) {
    return scratch.run("accrue count signal " + words).out;
  };
  EXPECT_EQ(
      out("a.bg b.bg --bed i.bed --keep"),
      "#chrom\tstart\tend\tcolumn4\ta.bg\tb.bg\nchr1\t0\t6\tfirst\t1.5\t-1\nchr2\t0\t2\t\t3\tNA\n");
  EXPECT_EQ(out("b.bg --bed i.bed --ucsc"),
            "first\t6\t4\t-4\t-0.666667\t-1\nchr2:1-2\t2\t0\t0\t0\t0\n");
  EXPECT_EQ(out("b.bg --sizes sizes --window 2 --bedgraph mean | head -1"), "chr1\t2\t4\t-1\n");
  scratch.write("new\nline", "chr1 0 6 2\n");
  EXPECT_EQ(out("a.bg new?line --region chr1:1-2"),
            "#chrom\tstart\tend\ta.bg\tnew line\nchr1\t0\t2\t1.5\t2\n");
  EXPECT_THAT(scratch.run(": >no.bg; accrue count signal no.bg").err,
              testing::HasSubstr("no.bg holds no values"));
  EXPECT_THAT(scratch.run("accrue count signal a.bg --region 7:1-2").err,
              testing::HasSubstr("that have values are listed; give the lengths with --sizes"));
}

TEST(SignalCommand, LeavesNoOutputAfterAnErrorAndOpensNoAddress) {
  test::Scratch scratch;
  scratch.write("a.bg", "c 0 4 1\n");
  scratch.write("sizes", "c 4\n");
  scratch.write("i.bed", "c\t0\t3\nc\t1\t4\nd\t0\t1\n");
  for (const std::string words :
       {"--bed i.bed -o out", "--bed i.bed --skip-bad --bedgraph mean -o out.bw", "-o out.bw",
        "-o a.bg"}) {
    EXPECT_EQ(scratch.run("accrue count signal a.bg --sizes sizes " + words).status, 2) << words;
  }
  EXPECT_THAT(scratch.list(), testing::ElementsAre("a.bg", "i.bed", "sizes"));
  EXPECT_EQ(scratch
                .run("mkdir http:; cp a.bg http:/t.bw; accrue count signal http://t.bw --sizes "
                     "sizes --bedgraph sum")
                .out,
            "c\t0\t4\t4\n");
}

TEST(SignalCommand, KeepsToItsMemoryThroughATemporaryFile) {
  test::Scratch scratch;
  scratch.run(
      "mkdir tmp; (echo fixedStep chrom=c start=1; seq 300000) >t.wig; echo c 300000 >sizes");
  const std::string tight = "TMPDIR=tmp accrue --max-memory 4M count ";
  ASSERT_EQ(
      scratch.run(tight + "signal t.wig --sizes sizes --window 1 --bedgraph sum -o t.bw").status,
      0);
  ASSERT_EQ(scratch.run(tight + "index t.wig --track -o wig.acx").status, 0);
  ASSERT_EQ(scratch.run(tight + "index t.wig -o wig.acx").status, 0);
  ASSERT_EQ(scratch.run(tight + "index t.bw -o bw.acx").status, 0);
  for (const std::string track : {"t.wig", "t.bw", "wig.acx", "bw.acx"}) {
    EXPECT_EQ(scratch.run(tight + "signal --sizes sizes --bedgraph sum " + track).out,
              "c\t0\t300000\t45000150000\n");
  }
  EXPECT_EQ(scratch.run("rmdir tmp").status, 0);
  EXPECT_THAT(scratch.run(tight + "signal t.wig").err,
              testing::HasSubstr("cannot make a temporary file in tmp"));
}

TEST(SignalCommand, WritesBigWigFromValuesAndNotFromTheirDigits) {
  test::Scratch scratch;
  scratch.write("g.fa", ">#h\nGAA\n>fixedStep\nGGA\n");
  ASSERT_EQ(scratch.run("accrue count bases g.fa --bedgraph gc -o gc.bw").status, 0);
  ASSERT_EQ(scratch.run("accrue count signal gc.bw --window 2 --bedgraph mean -o mean.bw").status,
            0);
  for (const char* name : {"gc.bw", "mean.bw"}) {
    const Track track = Track::read(scratch.path(name));
    EXPECT_EQ(track.signal({track.find("#h").value(), 0, 1}).sum, 1.0F / 3);
    EXPECT_EQ(track.signal({track.find("fixedStep").value(), 2, 3}).sum, 2.0F / 3);
  }
}

TEST(SignalCommand, NamesTheIntervalsThatOverlapInABigWig) {
  test::Scratch scratch;
  scratch.write("g.fa", ">c\nGAATC\n");
  EXPECT_THAT(scratch.run("accrue count bases g.fa --window 3 --step 2 --bedgraph A -o a.bw").err,
              testing::HasSubstr("the intervals 0-3 and 2-5 of \"c\" overlap"));
}

TEST(Signal, IsTheSameInEveryFloatMode) {
  const test::Scratch scratch;
  const Genome genome = Genome::parse(">c\nGAACGCT\n");
  const std::string rows = "c 0 1 0.1\nc 1 3 0.7\nc 3 4 1e-40\nc 4 6 3e-310\n";
  const auto results = [&] {
    std::ostringstream out;
    const Track track = Track::parse(rows, {sizes_of(genome)});
    const std::array tracks{track, Track::parse(as_bigwig(track))};
    write_bigwig(track, out);
    write_signal(tracks, Windows{3}, out);
    write_bases(genome, Windows{3}, out, {.bedgraph = "gc", .as_bigwig = true});
    tracks[1].save(scratch.path("t.acx"));
    for (const Track& each : tracks) {
      for (const Region& region : {Region{0, 0, 3}, Region{0, 3, 4}, Region{0, 4, 7}}) {
        out << std::bit_cast<std::uint64_t>(each.signal(region).mean0().value()) << ' ';
      }
    }
    return out.str() + scratch.read("t.acx");
  };
  const std::string expected = results();
  test::in_each_odd_float_mode([&] { EXPECT_TRUE(results() == expected); });
}

TEST(SavedTracks, ServeAsTheirSourcesDo) {
  test::Scratch scratch;
  index_file(scratch.write("t.bg", "c 0 4 1.5\n"), scratch.path("t.acx"));
  EXPECT_EQ(Track::read(scratch.path("t.acx")).signal({0, 1, 9}).sum, 4.5);
  EXPECT_REFUSED(Text::read(scratch.path("t.acx")), InputError, "of a track");
  EXPECT_REFUSED(index_file(scratch.write("n", "7 42 7 7\n"), scratch.path("n.acx")), InputError,
                 "choose its symbols");

  // The first release saved that bedGraph as a text too.
  index_file(ACCRUE_SOURCE_DIR "/tests/count/data/text-and-track-v1.acx", scratch.path("copy.acx"));
  EXPECT_EQ(Track::read(scratch.path("copy.acx")).signal({0, 1, 9}).sum, 4.5);
  EXPECT_EQ(scratch.run("echo U+0020 0 9 | accrue count text copy.acx").out, "3\n");

  const Track kept = Track::read(ACCRUE_SOURCE_DIR "/tests/count/data/track-v1.acx");
  EXPECT_TRUE(kept.has_lengths());
  EXPECT_EQ(kept.sizes().at(1).name, "chr2");
  EXPECT_TRUE(kept.signal({0, 0, 10'000}) == (Signal{10'000, 10'000, 10'000}));
  EXPECT_REFUSED(Genome::read(ACCRUE_SOURCE_DIR "/tests/count/data/track-v1.acx"), InputError,
                 "of a track");
}

TEST(Rows, RoundAsPrintfDoes) {
  runtime::Random random(4);
  for (int round = 0; round < 20'000; ++round) {
    const double number = random.between(-20'000'000, 20'000'000) /
                          std::pow(round % 2 == 0 ? 10 : 2, random.below(14));
    const double tried =
        round < 4 ? std::array{999'999.5, 0.00009999995, 100'000.0, 0.0}[round] : number;
    RowBuffer rows;
    rows.put_rounded(tried);
    std::ostringstream out;
    rows.send_to(out);
    std::array<char, 32> expected{};
    std::snprintf(expected.data(), expected.size(), "%g", tried);
    ASSERT_EQ(out.str(), expected.data());
  }
}

TEST(RowBuffer, BreaksTiesAsPrintfDoes) {
  runtime::Random random(9);
  for (int round = 0; round < 20'000; ++round) {
    // Binary fractions are exact ties, and decimal ones are just beside them.
    const double number = static_cast<double>(random.between(-99'999, 99'999) * 5) /
                          std::pow(round % 2 == 0 ? 2 : 10, random.between(0, 11));
    RowBuffer rows;
    rows.put_rounded(number);
    rows.put_rounded(number, 4);
    rows.put_ratio(number);
    std::array<char, 99> expected{};
    std::snprintf(expected.data(), expected.size(), "%g%.4g%.6f", number, number, number);
    ASSERT_EQ(rows.text(), expected.data());
  }
}

}  // namespace
}  // namespace accrue::count
