#include "accrue/count/saving.hpp"

#include <gmock/gmock.h>

#include "samples.hpp"
#include "support/errors.hpp"
#include "support/scratch.hpp"
#include "tables.hpp"

namespace accrue::count {
namespace {

std::filesystem::path kept_file(std::string_view name) {
  return std::filesystem::path(ACCRUE_SOURCE_DIR) / "tests/count/data" / name;
}

std::string whole_text(const Text& text) {
  std::string spelled;
  for (std::uint64_t i = 0; i < text.index().size(); ++i) {
    spelled += text.spelling(text.index().at(i)) + (text.symbols() == Symbols::kWords ? " " : "");
  }
  return spelled;
}

/// Asks about everything in a genome.
std::string describe(const Genome& genome) {
  std::string all;
  for (std::size_t i = 0; i < genome.sequence_count(); ++i) {
    const Region whole{genome.find(genome.name(i)).value(), 0, genome.length(i)};
    all += std::string(genome.name(i)) + ' ' + genome.bases(whole) + ' ' +
           std::to_string(genome.composition(whole).cpg) + '\n';
  }
  return all;
}

TEST(SavedIndexes, OfVersionOneStillOpen) {
  EXPECT_EQ(describe(Genome::read(kept_file("genome-v1.acx"))),
            "chr1 " + std::string(90, 'N') + "ACGTcgUuRy-ACGCG 4\nchrM GATTACA 0\n");
  EXPECT_EQ(Genome::read(kept_file("genome-v1.acx"), Naming::kFullHeader).name(0), "chr1 first");
  EXPECT_EQ(whole_text(Text::read(kept_file("chars-v1.acx"))),
            "누적합: the quick brown fox jumps over the lazy dog 🙂\n");
  EXPECT_EQ(whole_text(Text::read(kept_file("bytes-v1.acx"))), "0123456789\xff\r\n");
  const auto words = Text::read(kept_file("words-v1.acx"));
  EXPECT_EQ(whole_text(words), "to be or not to be ");
  EXPECT_EQ(words.index().count(words.symbol("be"), 0, 6), 2);
}

TEST(SavedIndexes, OfVersionOneKeepANoBreakSpaceInAName) {
  const auto genome = Genome::read(kept_file("no-break-space-v1.acx"));
  EXPECT_EQ(bases_of(genome, "a\u00a0b\t0\t4\na\u00a0b 0 2\n", {.bedgraph = "length"}),
            "a\u00a0b\t0\t4\t4\na\u00a0b\t0\t2\t2\n");
}

/// Files that change while they are open. They are an hour old, as a file's clock may tick slowly.
class ChangedIndexes : public testing::Test {
 protected:
  ChangedIndexes() {
    for (const std::string letter : {"A", "C"}) {
      const std::string letters = std::string(300'000, letter[0]) + " ";
      Text::parse(letters).save(scratch.path("text" + letter));
      Genome::parse(">s\n" + letters).save(scratch.path("genome" + letter));
    }
    scratch.run("touch -d '1 hour ago' *");
  }

  void expect_all_refused_after(const std::string& change) {
    const auto text = Text::read(scratch.path("textA"));
    const auto genome = Genome::read(scratch.path("genomeA"));
    const Region whole{0, 0, 300'000};
    ASSERT_EQ(text.index().count('A', 0, 300'000), 300'000);
    ASSERT_EQ(genome.composition(whole).a, 300'000);
    ASSERT_EQ(scratch.run("for kind in text genome; do " + change + "; done").status, 0);
    const char* changed = "cut short or overwritten while it was in use";
    // What was read before has passed its checksum, and the middle has not been read.
    for (const std::uint64_t end : {300'000, 150'000, 9}) {
      const Query query{'A', 0, end};
      std::uint64_t answer = 0;
      EXPECT_REFUSED(text.index().count('A', 0, end), InputError, changed);
      EXPECT_REFUSED(text.index().count({&query, 1}, {&answer, 1}), InputError, changed);
      EXPECT_REFUSED(text.index().counts(0, end), InputError, changed);
      EXPECT_REFUSED(text.index().at(end), InputError, changed);
      EXPECT_REFUSED(genome.composition({0, 0, end}), InputError, changed);
      EXPECT_REFUSED(genome.bases({0, end - 9, end}), InputError, changed);
    }
    EXPECT_REFUSED(genome.find("s"), InputError, changed);
    EXPECT_REFUSED(genome.length(0), InputError, changed);
    EXPECT_REFUSED(bases_of(genome, "s\t0\t9\n"), InputError, changed);
    EXPECT_REFUSED(nuc_of(genome, "s\t0\t9\n"), InputError, changed);
    EXPECT_REFUSED(text.save(scratch.path("copy")), InputError, changed);
  }

  test::Scratch scratch;
};

TEST_F(ChangedIndexes, AreRefusedIfCutShort) {
  expect_all_refused_after("truncate -s 8192 ${kind}A");
}

TEST_F(ChangedIndexes, AreRefusedIfEmptied) { expect_all_refused_after(": >${kind}A"); }

TEST_F(ChangedIndexes, AreRefusedIfOverwrittenByAnotherOfTheSameSize) {
  expect_all_refused_after("dd if=${kind}C of=${kind}A conv=notrunc");
}

TEST_F(ChangedIndexes, GoOnIfTheNamePassesToAnotherFile) {
  const auto genome = Genome::read(scratch.path("genomeA"));
  Genome::parse(">s\nC").save(scratch.path("genomeA"));
  EXPECT_EQ(genome.composition({0, 5, 150'000}).a, 149'995);
}

TEST(SavedIndexes, OfEveryLayoutAnswerAsBefore) {
  test::Scratch scratch;
  runtime::Random random(9);
  for (const Symbol distinct : {1, 4, 8, 16, 26, 5000}) {
    std::vector<Symbol> sequence(70'000);
    for (Symbol& symbol : sequence) symbol = random.below(distinct) * 800'011;
    const Index built(sequence);
    built.save(scratch.path("x"));
    const auto opened = Index::open(scratch.path("x"));
    EXPECT_TRUE(opened.counts(5, 69'000) == built.counts(5, 69'000));
    for (std::size_t i = 0; i < sequence.size(); i += 97) {
      ASSERT_EQ(opened.at(i), sequence[i]);
      ASSERT_EQ(opened.rank(sequence[i], i), built.rank(sequence[i], i));
    }
  }
}

TEST(SavedIndexes, AreTheSameBytesOnEveryExecution) {
  test::Scratch scratch;
  runtime::Random random(10);
  const auto source =
      scratch.write("g", test::fasta_record("s", test::random_letters(1e5, random)));
  for (const IndexingOptions& options : {IndexingOptions{}, {Symbols::kChars}}) {
    index_file(source, scratch.path("first"), options, {1});
    for (const std::string& target : simd_targets()) {
      index_file(source, scratch.path("again"), options, {3, target});
      EXPECT_TRUE(scratch.read("again") == scratch.read("first")) << target;
    }
  }
}

TEST(SavedIndexes, NoDamagedByteIsMisread) {
  test::Scratch scratch;
  runtime::Random random(11);
  const auto genome = Genome::parse(test::fasta_record("a", test::random_letters(9000, random)) +
                                    test::fasta_record("b note", "ACGT"));
  genome.save(scratch.path("x"));
  const std::string saved = scratch.read("x");
  for (std::size_t i = 0; i < saved.size(); i += i < 64 || i + 64 > saved.size() ? 1 : 13) {
    std::string damaged = saved;
    damaged[i] ^= 1 << random.below(8);
    EXPECT_REFUSED(describe(Genome::parse(damaged)), InputError, "index") << i;
    EXPECT_THROW(describe(Genome::parse(saved.substr(0, i))), InputError) << i;
  }
  EXPECT_REFUSED(Genome::parse(saved + '\n'), InputError, "damaged");
}

TEST(SavedIndexes, CheckOnlyTheBlocksThatAreTouched) {
  test::Scratch scratch;
  Text::parse(std::string(300'000, 'a')).save(scratch.path("x"));
  std::string bytes = scratch.read("x");
  bytes[bytes.size() / 2] ^= 1;
  const auto text = Text::read(scratch.write("x", bytes));
  EXPECT_EQ(text.index().count('a', 1, 299'000), 298'999);
  std::vector<Query> queries;
  for (std::uint64_t end = 0; end < 300'000; end += 1000) queries.push_back({'a', 0, end});
  std::vector<std::uint64_t> answers(queries.size());
  EXPECT_REFUSED(text.index().count(queries, answers), InputError, "damaged");
  EXPECT_REFUSED(whole_text(text), InputError, "damaged");
  EXPECT_REFUSED(index_file(scratch.path("x"), scratch.path("copy")), InputError, "damaged");
  EXPECT_THAT(scratch.list(), testing::ElementsAre("x"));
}

TEST(SavedIndexes, OfAnotherVersionOrKindAreRefused) {
  test::Scratch scratch;
  Text::parse("abc").save(scratch.path("x"));
  std::string newer = scratch.read("x");
  newer[16] = 2;
  EXPECT_REFUSED(Text::parse(newer), InputError, "needs a newer accrue");
  EXPECT_REFUSED(Genome::read(scratch.path("x")), InputError, "an index of chars");
  EXPECT_REFUSED_FOR(Text::read(scratch.path("x"), Symbols::kWords), InputError,
                     Cause::kOtherSymbols);
  EXPECT_REFUSED_FOR(Text::read(kept_file("genome-v1.acx")), InputError, Cause::kGenomeAsText);
  EXPECT_REFUSED(Text::read(scratch.write("empty.acx", "")), InputError, "truncated");
}

TEST(CountIndex, StandsInForItsSourceEvenThroughAPipe) {
  test::Scratch scratch;
  scratch.write("g.fa", ">a one\nACGRy\n>a two\nTT\n");
  scratch.write("i.bed", "a one\t1\t5\n");
  const auto outcome = scratch.run(R"(accrue count index g.fa -o g.acx -fullHeader && rm g.fa &&
    gzip <g.acx | accrue count nuc -fi - -bed i.bed -seq -fullHeader)");
  EXPECT_THAT(outcome.out, testing::EndsWith("\t4\tCGRy\n")) << outcome.err;
  EXPECT_THAT(scratch.run("accrue count nuc -fi g.acx -bed i.bed").err,
              testing::HasSubstr("share a first word; -fullHeader"));
}

TEST(IndexCommand, PrintsItsSummaryAsJsonAndEveryTableTakesAnOutput) {
  test::Scratch scratch;
  scratch.write("g.fa", ">a\nACGT\n>b\nA\n");
  const std::string summary = scratch.run("accrue count index g.fa -o g.acx --json").out;
  EXPECT_EQ(summary, R"({"unit":"bases","length":5,"sequences":2,"file_size":)" +
                         std::to_string(scratch.read("g.acx").size()) + "}\n");
  scratch.write("i", "a\t0\t4\n");
  scratch.write("q", "a 0 4\n");
  for (const std::string words :
       {"nuc -fi g.acx -bed i", "text i q", "kmers g.fa -k 1", "islands g.fa"}) {
    const std::string command = "accrue count " + words;
    ASSERT_EQ(scratch.run(command + " -o out").status, 0) << words;
    EXPECT_EQ(scratch.read("out"), scratch.run(command).out);
  }
  EXPECT_EQ(scratch.run("accrue count text i q -o q").status, 2);
  EXPECT_EQ(scratch.read("q"), "a 0 4\n");
}

}  // namespace
}  // namespace accrue::count
