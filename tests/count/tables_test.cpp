#include "accrue/count/tables.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <atomic>
#include <sstream>
#include <thread>

#include "count/row_buffer.hpp"
#include "naive/bases.hpp"
#include "samples.hpp"
#include "support/errors.hpp"
#include "support/every_execution.hpp"
#include "support/scratch.hpp"
#include "tables.hpp"

namespace accrue::count {
namespace {

using test::without_heading;

std::string windows_of(const Genome& genome, Windows windows, const BasesOptions& options = {},
                       const Execution& execution = {}) {
  std::ostringstream out;
  write_bases(genome, windows, out, options, execution);
  return out.str();
}

using Tables = test::EveryExecution;

TEST_P(Tables, NucAgreesWithScanning) {
  runtime::Random random(5);
  const std::string letters = test::random_letters(70'000, random);
  const auto genome = Genome::parse(test::fasta_record("s", letters), {}, GetParam());
  for (const auto& [pattern, ignore_case] : std::vector<std::pair<std::string, bool>>{
           {"CG", true}, {"CG", false}, {"a", false}, {"c*", true}, {"cGcGcGcG", true}}) {
    std::string intervals;
    std::string expected;
    for (int i = 0; i < 100; ++i) {
      // The first two are spelled out in more than one piece.
      const std::size_t size = i < 2 ? 69'000 : 1 + random.below(200);
      const std::size_t begin = random.below(letters.size() - size);
      const auto record = fmt::format("s\t{}\t{}\tx\t0\t{}", begin, begin + size, "+-"[i % 2]);
      std::string part = letters.substr(begin, size);
      if (i % 2 == 1) part = naive::reverse_complement(part);
      const auto matches = ignore_case
                               ? naive::matches(naive::upper_case(part), naive::upper_case(pattern))
                               : naive::matches(part, pattern);
      intervals += record + '\n';
      expected += fmt::format("{}{}\t{}\t{}\n", record, naive::nuc_columns(part), part, matches);
    }
    const NucOptions options{true, true, pattern, ignore_case};
    EXPECT_TRUE(without_heading(nuc_of(genome, intervals, options, GetParam())) == expected)
        << pattern;
  }
}

ACCRUE_ON_EVERY_EXECUTION(Tables);

TEST(BasesTable, WindowsAgreeWithScanningOverSeveralBatches) {
  runtime::Random random(6);
  // With a step of 1, the first sequence ends exactly with a batch.
  const std::array sequences{test::random_letters(8192, random), std::string(),
                             test::random_letters(8193, random)};
  std::string fasta;
  for (int i = 0; i < 3; ++i) fasta += test::fasta_record(std::to_string(i), sequences[i]);
  const auto genome = Genome::parse(fasta);
  for (const auto& [size, step] : {Windows{20, 1}, {128, 128}, {3, 1000}, {UINT64_MAX, 5000}}) {
    std::string expected;
    for (int i = 0; i < 3; ++i) {
      for (std::size_t begin = 0; begin < sequences[i].size(); begin += step) {
        const std::string part = sequences[i].substr(begin, size);
        expected += fmt::format("{}\t{}\t{}{}\n", i, begin, begin + part.size(),
                                naive::bases_columns(part));
      }
    }
    for (const unsigned threads : {1U, 3U}) {
      EXPECT_TRUE(without_heading(windows_of(genome, {size, step}, {}, {threads})) == expected);
    }
  }
  EXPECT_REFUSED(windows_of(genome, {0}), InputError, "at least one base");
}

TEST(BasesTable, SkipBadKeepsEveryRow) {
  const std::string intervals = "chr1\t0\t99\nchr1\t2\t2\nchr9\t0\t1\nchr1\t3\t2\n";
  const std::string missing = "\tNA\tNA\tNA\tNA\tNA\tNA\tNA\tNA\tNA\tNA\tNA\tNA\n";
  std::vector<std::string> warnings;
  const auto skipping = [&](std::string_view file) {
    return bases_of(small_genome(), file, {}, {.skip_bad = true},
                    {.on_warning = [&](std::string_view text) { warnings.emplace_back(text); }});
  };
  EXPECT_EQ(without_heading(skipping(intervals)), "chr1\t0\t99" + missing + "chr1\t2\t2" +
                                                      naive::bases_columns("") + "\nchr9\t0\t1" +
                                                      missing + "chr1\t3\t2" + missing);
  EXPECT_THAT(warnings, testing::ElementsAre(testing::HasSubstr("i:1: the interval ends at 99"),
                                             testing::HasSubstr("i:3: no sequence named"),
                                             testing::HasSubstr("i:4: the start is after")));
  EXPECT_REFUSED(bases_of(small_genome(), intervals), InputError, "i:1: the interval ends at 99");
  // In BED's coordinates this reversed GFF record looks merely empty.
  EXPECT_EQ(without_heading(skipping("chr1\ts\tgene\t3\t2\t.\t+\t.")), "chr1\t2\t2" + missing);
}

TEST(BasesTable, BedGraphHasOneColumnAndNoGaps) {
  const std::string intervals = "chr1\t0\t4\nchr1\t15\t23\n";
  EXPECT_EQ(bases_of(small_genome(), intervals, {.bedgraph = "gc"}), "chr1\t0\t4\t0.500000\n");
  EXPECT_EQ(bases_of(small_genome(), intervals, {.bedgraph = "N"}),
            "chr1\t0\t4\t0\nchr1\t15\t23\t8\n");
  EXPECT_REFUSED(bases_of(small_genome(), "", {.bedgraph = "at"}), InputError, "no column \"at\"");
}

TEST(BasesTable, PlotsStepsAndGapsUnderEscapedNames) {
  test::Scratch scratch;
  windows_of(Genome::parse(">a<b>&\nGGAANNGA\n"), {2}, {.plot = scratch.path("p.svg")});
  EXPECT_THAT(scratch.read("p.svg"), testing::HasSubstr(">a&lt;b&gt;&amp;</text>"));
  EXPECT_THAT(scratch.read("p.svg"), testing::HasSubstr("\"M0 0.0H200V90.0H400M600 45.0H800\""));
}

TEST(BasesTable, PlotsTheLongestOfManySequences) {
  std::string fasta;
  for (int i = 1; i <= 60; ++i) fasta += fmt::format(">s{}\n{}\n", i, std::string(i, 'G'));
  test::Scratch scratch;
  windows_of(Genome::parse(fasta), {10}, {.plot = scratch.path("p.svg")});
  EXPECT_THAT(scratch.read("p.svg"),
              testing::AllOf(testing::HasSubstr("the 48 longest"), testing::HasSubstr(">s13<"),
                             testing::Not(testing::HasSubstr(">s12<"))));
}

TEST(NucTable, WritesRowsTooLongToHoldInOrder) {
  const std::string letters = std::string(2'999'999, 'A') + 'c';
  const auto record = [](int begin) { return fmt::format("s\t{}\t3000000", begin); };
  std::string intervals;
  std::string expected;
  for (const int begin : {0, 2'999'990, 1, 2}) {
    const std::string part = letters.substr(begin);
    intervals += record(begin) + '\n';
    expected += record(begin) + naive::nuc_columns(part) + '\t' + part + '\n';
  }
  const auto table = nuc_of(Genome::parse(">s\n" + letters), intervals, {.print_sequence = true});
  EXPECT_TRUE(without_heading(table) == expected);
}

TEST(NucTable, HasAHeadingOnceARecordHasParsed) {
  EXPECT_EQ(nuc_of(small_genome(), "# nothing\n"), "");
  EXPECT_EQ(nuc_of(small_genome(), "chr9\t0\t1\n", {.print_sequence = true, .pattern = "A"}),
            "#1_usercol\t2_usercol\t3_usercol\t4_pct_at\t5_pct_gc\t6_num_A\t7_num_C\t8_num_G\t"
            "9_num_T\t10_num_N\t11_num_oth\t12_seq_len\t13_seq\t14_user_patt_count\n");
}

TEST(NucTable, DividesInSinglePrecision) {
  const auto genome = Genome::parse(">s\n" + std::string(138, 'A') + std::string(216, 'N'));
  EXPECT_THAT(nuc_of(genome, "s\t0\t354"), testing::HasSubstr("\t0.389830\t"));
}

/// Notes whether any thread but the one that made it writes.
class OneThreadBuffer : public std::stringbuf {
 public:
  std::atomic<bool> saw_another_thread = false;

 private:
  std::streamsize xsputn(const char* text, std::streamsize size) override {
    if (std::this_thread::get_id() != owner_) saw_another_thread = true;
    return std::stringbuf::xsputn(text, size);
  }

  std::thread::id owner_ = std::this_thread::get_id();
};

TEST(TableStreams, AreWrittenOnTheCallingThreadAndAreTheSameInLittleMemory) {
  runtime::Random random(13);
  const auto genome = Genome::parse(test::fasta_record("s", test::random_letters(900, random)));
  std::string intervals;
  for (int i = 0; i < 100'000; ++i) intervals += fmt::format("s\t{}\t{}\n", i % 800, i % 800 + 9);
  test::Scratch scratch;
  const auto path = scratch.write("i", intervals);
  const auto tables = [&](const Execution& execution) {
    OneThreadBuffer buffer;
    std::ostream out(&buffer);
    write_bases(genome, {.file = path}, out, {}, execution);
    write_nuc(genome, path, out, {.print_sequence = true}, execution);
    EXPECT_FALSE(buffer.saw_another_thread);
    return buffer.str();
  };
  const std::string expected = tables({.threads = 1});
  EXPECT_TRUE(tables({.threads = 3}) == expected);
  EXPECT_TRUE(tables({.threads = 2, .max_memory = 500'000}) == expected);
}

TEST(TableStreams, GiveEachRowBeforeTheNextIntervalIsSent) {
  test::Scratch scratch;
  scratch.write("g.fa", ">c\nACGTACGT\n");
  for (const std::string command : {"bases g.fa --bed -", "nuc -fi g.fa -bed -"}) {
    // A comment and half a line follow the first interval.
    const auto outcome = scratch.run("coproc accrue count " + command + R"(
      answer() { read -rt 30 row <&"${COPROC[0]}" && cut -f 1-3 <<<"$row"; }
      printf 'c\t0\t4\n# more\nc\t1' >&"${COPROC[1]}" && answer >/dev/null && answer
      printf '\t5\n' >&"${COPROC[1]}" && answer)");
    EXPECT_EQ(outcome.out, "c\t0\t4\nc\t1\t5\n") << command;
  }
}

TEST(BasesTable, KeepsAWholeHeaderWithATabInOneColumn) {
  const auto genome = Genome::parse(">a\tb c\nACGT\n", Naming::kFullHeader);
  const std::string track = windows_of(genome, {4}, {.bedgraph = "length"});
  EXPECT_EQ(track, "a b c\t0\t4\t4\n");
  EXPECT_EQ(bases_of(genome, track, {.bedgraph = "length"}), track);
}

TEST(BasesTable, NeverPlotsOverAnInput) {
  test::Scratch scratch;
  const auto genome = Genome::read(scratch.write("g.svg", ">s\nACGT\n"));
  const auto intervals = scratch.write("i.svg", "s\t0\t4\n");
  std::ostringstream out;
  for (const char* name : {"g.svg", "i.svg"}) {
    EXPECT_REFUSED(write_bases(genome, {.file = intervals}, out, {.plot = scratch.path(name)}),
                   InputError, "would overwrite an input");
  }
}

TEST(Regions, OfWindowsAndTheirColumnsAreThoseOfTheTable) {
  const auto genome = small_genome();
  const auto regions = read_regions(genome, Windows{5, 3});
  std::vector<Composition> counts(regions.size());
  genome.composition(regions, counts);
  std::string rows;
  for (std::size_t i = 0; i < regions.size(); ++i) {
    rows += fmt::format("{}\t{}\t{}", genome.name(regions[i].sequence), regions[i].begin,
                        regions[i].end);
    for (const CompositionColumn& column : kCompositionColumns) {
      const auto value = column.value(counts[i]);
      rows += value ? fmt::format("\t{:.{}f}", *value, column.ratio != nullptr ? 6 : 0) : "\tNA";
    }
    rows += '\n';
  }
  EXPECT_EQ(rows, without_heading(windows_of(genome, {5, 3})));
  EXPECT_REFUSED_FOR(read_regions(genome, Windows{1}, {.max_memory = 500}), LimitError,
                     Cause::kMemory);
}

TEST(RowBuffer, PrintsWhatPrintfDoes) {
  runtime::Random random(7);
  RowBuffer rows;
  std::string expected;
  for (int i = 0; i < 50'000; ++i) {
    const std::uint64_t number = random.bits() >> random.below(64);
    // A divisor of 2,000,000 puts every other quotient next to a tie.
    const double ratio =
        static_cast<double>(number >> 20) / (i % 2 == 0 ? 2e6 : random.between(-300, 300) + 0.5);
    rows.put_number(number);
    rows.put_ratio(ratio + 0.0);
    expected += std::to_string(number) + naive::six_decimals(ratio + 0.0);
  }
  std::ostringstream out;
  rows.send_to(out);
  EXPECT_TRUE(out.str() == expected);
}

}  // namespace
}  // namespace accrue::count
