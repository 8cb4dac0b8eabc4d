#include "naive/words.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <sstream>

#include "accrue/count/genome.hpp"
#include "accrue/count/tables.hpp"
#include "count/samples.hpp"
#include "support/errors.hpp"
#include "support/every_execution.hpp"
#include "support/scratch.hpp"

namespace accrue::count {
namespace {

using Words = test::EveryExecution;

/// Stretches that are rich in CG to differing degrees.
std::string patchy_letters(std::size_t length, runtime::Random& random) {
  std::string letters;
  while (letters.size() < length) {
    const std::uint64_t rarity = random.between(8, 50);
    for (auto left = random.below(500); left > 0; --left) {
      const char letter = "AACCGGTacggtccgN"[random.below(rarity > 45 ? 16 : 15)];
      if (random.below(rarity) == 0) {
        letters += "Cg";
      } else if (letters.empty() ||
                 naive::upper_case(std::string{letters.back(), letter}) != "CG") {
        letters += letter;
      }
    }
  }
  return letters.substr(0, length);
}

TEST_P(Words, AreCountedInRegionsOfAnyLength) {
  runtime::Random random(1);
  const std::string letters = patchy_letters(30'000, random);
  const Genome genome = Genome::parse(">empty\n" + test::fasta_record("a", letters));
  for (const Kmers kmers : {Kmers{1}, Kmers{2, true}, Kmers{3}, Kmers{5, true}}) {
    std::vector<Region> regions{{0, 0, 0}, {1, 0, letters.size()}, {1, 4096, 12288 + kmers.k - 1}};
    for (const std::uint64_t longest : {3, 9, 500, 20'000, 30'000}) {
      const std::uint64_t length = random.between(longest / 2, longest);
      const std::uint64_t begin = random.below(letters.size() - length + 1);
      regions.push_back({1, begin, begin + length});
    }
    const auto words = kmers.words();
    const auto counts = count_kmers(genome, kmers, regions, GetParam());
    for (std::size_t row = 0; row < regions.size(); ++row) {
      std::map<std::string, std::uint64_t> expected;
      for (const std::string& word : words) expected[word] = 0;
      naive::add_words(letters.substr(regions[row].begin, regions[row].end - regions[row].begin),
                       kmers.k, kmers.canonical, expected);
      ASSERT_EQ(expected.size(), words.size());
      std::size_t at = row * words.size();
      for (const auto& [word, count] : expected)
        ASSERT_EQ(counts[at++], count) << word << " in row " << row;
    }
  }
  EXPECT_REFUSED(Kmers{9}.words(), InputError, "from 1 to 8");
}

TEST_P(Words, AndBasesFollowBlocksAndStrands) {
  runtime::Random random(2);
  const std::string letters = patchy_letters(400, random);
  const Genome genome = Genome::parse(test::fasta_record("a", letters));
  std::string bed;
  std::string words;
  std::string bases;
  for (int record = 0; record < 30; ++record) {
    const std::size_t begin = random.below(200);
    const std::array<std::size_t, 3> cuts{random.between(1U, 50U), random.between(50U, 90U),
                                          random.between(91U, 200U)};
    const bool is_reverse = random.below(2) == 0;
    const std::string line =
        fmt::format("a\t{}\t{}\tgene {}\t0\t{}\t0\t0\t0\t2\t{},{},\t0,{}", begin, begin + cuts[2],
                    record, is_reverse ? '-' : '+', cuts[0], cuts[2] - cuts[1], cuts[1]);
    std::map<std::string, std::uint64_t> counts;
    std::string joined;
    for (std::string exon :
         {letters.substr(begin, cuts[0]), letters.substr(begin + cuts[1], cuts[2] - cuts[1])}) {
      if (is_reverse) exon = naive::reverse_complement(exon);
      naive::add_words(exon, 2, false, counts);
      joined += exon;
    }
    bed += line + '\n';
    words += line;
    for (const std::string& word : Kmers{2}.words()) words += fmt::format("\t{}", counts[word]);
    words += '\n';
    bases += fmt::format("a\t{}\t{}\t{}\n", begin, begin + cuts[2], naive::composition(joined).a);
  }
  test::Scratch scratch;
  Intervals chosen{.file = scratch.write("genes", bed), .keep = true, .stranded = true};
  std::ostringstream table;
  write_kmers(genome, chosen, table, {{2}}, GetParam());
  EXPECT_EQ(test::without_heading(table.str()), words);
  std::ostringstream track;
  chosen.keep = false;
  write_bases(genome, chosen, track, {.bedgraph = "A"}, GetParam());
  EXPECT_EQ(track.str(), bases);
}

TEST_P(Words, IslandsAreThoseOfTheRuleTakenLetterByLetter) {
  runtime::Random random(3);
  const std::string letters = patchy_letters(140'000, random);
  const Genome genome = Genome::parse(">ends in C\nAC\n" + test::fasta_record("b", "G" + letters));
  std::vector<std::pair<std::size_t, std::size_t>> found;
  for (const Island& island : find_islands(genome, GetParam()))
    found.emplace_back(island.region.begin, island.region.end);
  EXPECT_EQ(found, naive::islands("G" + letters));
  EXPECT_GT(found.size(), 10U);
}

ACCRUE_ON_EVERY_EXECUTION(Words);

TEST(Blocks, CountUnlessTheSpanIsAskedForAndMustBeSound) {
  test::Scratch scratch;
  scratch.write("g.fa", ">a\nACGTACGT\n");
  scratch.write("genes", "a 0 8 x 0 + 0 0 0 2 1,2, 0,6,\na 0 8 y 0 + 0 0 0 2 1,3, 0,6,\n");
  const std::string command = "accrue count bases g.fa --bed genes --bedgraph length";
  for (const char* flag : {"", " --split"}) {
    const auto split = scratch.run(command + flag);
    EXPECT_EQ(split.out, "a\t0\t8\t3\n");
    EXPECT_THAT(split.err, testing::MatchesRegex("accrue: genes:2: the blocks.*--no-split.*"));
  }
  const auto whole = scratch.run(command + " --no-split");
  EXPECT_EQ(whole.out + whole.err, "a\t0\t8\t8\na\t0\t8\t8\n");
}

TEST(Kmers, GoRoundACircularSequence) {
  test::Scratch scratch;
  scratch.write("g.fa", ">m\nACGTT\n");
  scratch.write("g.gff",
                "m\t.\tregion\t1\t5\t.\t+\t.\tIs_circular=true\nm\t.\tgene\t4\t7\t.\t+\t.\t.\n");
  // ACGTT and TTAC have AC twice, and TA once.
  EXPECT_EQ(
      scratch.run("accrue count kmers g.fa -k 2 --bed g.gff --total | tail -1 | cut -f 1,5,16").out,
      "total\t2\t1\n");
}

TEST(Regions, AreSpelledAsABrowserDoes) {
  const Genome genome =
      Genome::parse(">chr1\n" + std::string(2000, 'A') + "\n>HLA:1-2\nCCC\n>empty\n");
  const auto rows = [&](std::vector<std::string> regions) {
    std::ostringstream out;
    write_bases(genome, {.regions = std::move(regions)}, out, {.bedgraph = "length"});
    return out.str();
  };
  for (const char* typed : {"chr1:1,001-2,000", " chr1: 1001 - 2000", "chr1:1001\u20132000",
                            "chr1:1001", "chr1:1001-"}) {
    EXPECT_EQ(rows({typed}), "chr1\t1000\t2000\t1000\n") << typed;
  }
  EXPECT_EQ(rows({"HLA:1-2", "HLA:1-2:2-2"}), "HLA:1-2\t0\t3\t3\nHLA:1-2\t1\t2\t1\n");
  EXPECT_EQ(rows({}), "chr1\t0\t2000\t2000\nHLA:1-2\t0\t3\t3\n");
  std::ostringstream table;
  write_bases(genome, {}, table);
  EXPECT_THAT(table.str(), testing::HasSubstr("\nempty\t0\t0\t0\t"));
  for (const char* typed :
       {"chr1:0-5", "chr1:5-4", "chr1:1,5-20", "chr1:1-2-3", "chr1:1.000", ""}) {
    EXPECT_REFUSED(rows({typed}), InputError, "counted from 1");
  }
  EXPECT_EQ("chr" + rows({"1:1-5"}), rows({"chr1:1-5"}));
  EXPECT_REFUSED(rows({"chr1:1-2001"}), InputError, "past the end");
}

TEST(GcCounter, GivesMinusOneToAWindowWithAnotherLetter) {
  std::ostringstream out;
  write_gc_counter(Genome::parse(">a\nACGacNggg\n>b\nAT\n"), 3, out);
  EXPECT_EQ(out.str(),
            "fixedStep chrom=a start=1 step=3 span=3\n0.666667\n-1\n1\nfixedStep chrom=b start=1 "
            "step=3 span=3\n0\n");
}

std::string as_two_bit(const std::vector<std::string>& sequences, bool is_big_endian) {
  const auto word = [&](std::size_t number) {
    std::string bytes;
    for (int byte = 0; byte < 4; ++byte)
      bytes += static_cast<char>(number >> 8 * (is_big_endian ? 3 - byte : byte));
    return bytes;
  };
  const auto blocks = [&](const std::string& letters, const char* members) {
    std::string starts;
    std::string sizes;
    for (std::size_t at = letters.find_first_of(members); at != std::string::npos;) {
      const std::size_t end = std::min(letters.find_first_not_of(members, at), letters.size());
      starts += word(at);
      sizes += word(end - at);
      at = letters.find_first_of(members, end);
    }
    return word(starts.size() / 4) + starts + sizes;
  };
  std::string index = word(0x1A412743) + word(0) + word(sequences.size()) + word(0);
  std::string records;
  char name = 'a';
  for (const std::string& letters : sequences) {
    index += std::string{'\1', name++} + word(16 + 6 * sequences.size() + records.size());
    records += word(letters.size()) + blocks(letters, "Nn") + blocks(letters, "acgtn") + word(0);
    for (std::size_t at = 0; at < letters.size(); ++at) {
      if (at % 4 == 0) records += '\0';
      records.back() =
          static_cast<char>(records.back() | (std::string_view("TCAGtcag").find(letters[at]) % 4)
                                                 << (6 - at % 4 * 2));
    }
  }
  return index + records;
}

TEST(TwoBit, HasTheLettersOfItsFastaOrIsRefused) {
  runtime::Random random(4);
  const std::vector<std::string> sequences{"NNnnACg", "", patchy_letters(800'003, random), "t"};
  for (const bool is_big_endian : {false, true}) {
    const Genome genome = Genome::parse(as_two_bit(sequences, is_big_endian));
    ASSERT_EQ(genome.sequence_count(), sequences.size());
    for (std::size_t at = 0; at < sequences.size(); ++at)
      EXPECT_TRUE(genome.bases({at, 0, genome.length(at)}) == sequences[at]);
  }
  const std::string whole = as_two_bit({"NNnnACg", "acgtTTT"}, false);
  for (std::size_t size = 4; size < whole.size(); ++size) {
    EXPECT_REFUSED(Genome::parse(whole.substr(0, size)), InputError, "at byte");
  }
}

}  // namespace
}  // namespace accrue::count
