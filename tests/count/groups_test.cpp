// Features, groups and the names of records.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>
#include <set>
#include <sstream>

#include "accrue/count/tables.hpp"
#include "samples.hpp"
#include "support/errors.hpp"
#include "support/scratch.hpp"

namespace accrue::count {
namespace {

/// Each region as "name:begin-end strand".
std::string listing(Intervals chosen, const std::string& contents) {
  chosen.contents = contents;
  std::string listed;
  const Genome genome = Genome::parse(">c\n" + std::string(100, 'A') + "\n>d\nACGT\n");
  for (const auto& [region, name, strand] : read_named_regions(genome, chosen)) {
    listed += fmt::format("{}:{}-{}{} ", name, region.begin, region.end,
                          !strand                      ? '.'
                          : strand == Strand::kForward ? '+'
                                                       : '-');
  }
  return listed;
}

std::string gff_line(std::string_view type, int first, int last, std::string_view attributes,
                     char strand = '+', char sequence = 'c') {
  return fmt::format("{}\tsrc\t{}\t{}\t{}\t.\t{}\t.\t{}\n", sequence, type, first, last, strand,
                     attributes);
}

TEST(Groups, AreTheUnionsOfTheirRecordsInOrderOfAppearance) {
  runtime::Random random(3);
  const std::string letters = test::random_letters(3000, random);
  const Genome genome = Genome::parse(test::fasta_record("c", letters));
  std::string gtf;
  std::vector<std::string> order;
  std::map<std::string, std::set<int>> bases;
  for (int record = 0; record < 600; ++record) {
    const std::string name = fmt::format("g;{}", random.below(40));
    const int first = random.between(1, 2900);
    const int last = first + random.between(0, 99);
    const bool is_exon = random.below(3) > 0;
    gtf += gff_line(is_exon ? "exon" : "CDS", first, last,
                    fmt::format("old_gene_id \"x\"; gene_id \"{}\";", name));
    if (is_exon && !bases.contains(name)) order.push_back(name);
    for (int base = first - 1; is_exon && base < last; ++base) bases[name].insert(base);
  }
  const Intervals chosen{.feature = "exon", .group_by = "gene_id", .contents = gtf};
  // So little memory makes many batches.
  const auto found = tabulate_bases(genome, chosen, {.max_memory = 600'000});
  const auto pairs = tabulate_kmers(genome, chosen, {2});
  ASSERT_EQ(found.intervals.size(), order.size());
  for (std::size_t at = 0; at < order.size(); ++at) {
    const std::set<int>& own = bases[order[at]];
    const auto is_a = [&](int base) {
      return own.contains(base) && std::toupper(letters[base]) == 'A';
    };
    EXPECT_THAT(found.intervals[at],
                testing::FieldsAre("c", *own.begin(), *own.rbegin() + 1, true, order[at]));
    EXPECT_EQ(found.values[at].length(), own.size());
    EXPECT_EQ(found.values[at].a, std::ranges::count_if(own, is_a));
    EXPECT_EQ(pairs.values[16 * at],
              std::ranges::count_if(own, [&](int base) { return is_a(base) && is_a(base + 1); }));
  }
}

TEST(Groups, ComeFromGff3AndFromColumns) {
  EXPECT_EQ(
      listing({.feature = "exon", .group_by = "Parent"},
              gff_line("mRNA", 1, 50, "ID=a") + gff_line("exon", 1, 5, "ID=e;Parent=a,b%2Cc", '-') +
                  gff_line("exon", 6, 9, "Parent=a", '-')),
      "a:0-9- b,c:0-5- ");
  EXPECT_EQ(listing({.group_by = "name"}, "c 8 9 x\nc 0 2 y\nc 0 3 x\n"), "x:0-3. x:8-9. y:0-2. ");
  EXPECT_EQ(
      listing({.group_by = "gene"}, "Gene,chrom,start,end,strand\n\"a b\",c,0,2,+\na b,c,1,4,-\n"),
      "a b:0-4. ");
  EXPECT_EQ(
      listing({.group_by = "gene_id"}, "c src exon 1 5 . + . note \"a; b\"; gene_id \"A\";\n"),
      "A:0-5+ ");
  EXPECT_EQ(
      listing({.skip_bad = true, .group_by = "name"}, "c 0 2 x\nc 0 999 x\nz 0 1 w\nc 1 2 y\n"),
      "y:1-2. ");
}

TEST(Groups, SayWhatIsWrong) {
  const Intervals by_gene{.group_by = "gene_id"};
  const std::string first = gff_line("exon", 1, 2, "gene_id \"A\";");
  EXPECT_REFUSED(listing(by_gene, first + gff_line("exon", 1, 2, "gene_id \"A\";", '+', 'd')),
                 InputError,
                 "regions:2: the group \"A\" lies on \"d\" here, but on \"c\" at line 1");
  EXPECT_REFUSED(listing(by_gene, first + gff_line("CDS", 1, 2, "gene_id2 \"A\";")), InputError,
                 "regions:2: this record of type \"CDS\" has no attribute \"gene_id\"");
  EXPECT_REFUSED(listing({.stranded = true, .group_by = "gene_id"},
                         first + gff_line("exon", 1, 2, "gene_id A", '-')),
                 InputError, "one strand here");
  EXPECT_REFUSED(listing({.feature = "Exon"}, first), InputError,
                 "no record has the type \"Exon\"; there are \"exon\"");
  EXPECT_REFUSED(listing({.feature = "exon"}, "c 0 1"), InputError, "only GTF, GFF");
  EXPECT_REFUSED(listing(by_gene, "c 0 1 x"), InputError, "there is no column \"gene_id\"");
  EXPECT_REFUSED(listing({.keep = true, .group_by = "name"}, "c 0 1 x"), InputError,
                 "cannot be kept");
}

TEST(Groups, HaveAColumnInEachTableButNotInBedGraph) {
  test::Scratch scratch;
  scratch.write("g.fa", ">c\nAACCGG\n");
  scratch.write("i.bed", "c 0 2 x\nc 4 6 x\n");
  const auto print = [&](const std::string& words) {
    return scratch.run("accrue count " + words + " g.fa --bed i.bed --group-by name").out;
  };
  EXPECT_EQ(print("kmers -k 1"), "#chrom\tstart\tend\tname\tA\tC\tG\tT\nc\t0\t6\tx\t2\t0\t2\t0\n");
  EXPECT_EQ(print("kmers -k 1 --total"),
            "#chrom\tstart\tend\tA\tC\tG\tT\ntotal\tNA\tNA\t2\t0\t2\t0\n");
  EXPECT_EQ(print("bases --bedgraph gc"), "c\t0\t6\t0.500000\n");
}

TEST(Records, AreNamedAsTheirFormatNamesThem) {
  EXPECT_EQ(listing({}, gff_line("gene", 1, 2, "ID=g1;Name=abc") + gff_line("gene", 1, 2, "ID=g2") +
                            gff_line("exon", 1, 2, "gene_id \"G\"; transcript_id \"T\";") +
                            gff_line("gene", 1, 2, "gene_id \"G\"; transcript_id \"\";") +
                            gff_line("gap", 1, 2, ".", '.')),
            "abc:0-2+ g2:0-2+ T:0-2+ G:0-2+ :0-2. ");
  EXPECT_EQ(listing({}, "@HD\tVN:1\nc\t1\t2\t-\tbait\n"), "bait:0-2- ");
  EXPECT_EQ(listing({}, "##fileformat=VCFv4.2\nc\t1\trs1\tA\tC\t.\t.\t.\n"), "rs1:0-1. ");
  std::ostringstream out;
  write_signal(std::array{Track::parse("c 0 9 2")}, {.contents = gff_line("gene", 1, 2, "ID=g2")},
               out, {.as_ucsc = true});
  EXPECT_EQ(out.str(), "g2\t2\t2\t4\t2\t2\n");
}

}  // namespace
}  // namespace accrue::count
