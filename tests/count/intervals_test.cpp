// The files that name intervals, as people save them.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "naive/bases.hpp"
#include "samples.hpp"
#include "support/errors.hpp"
#include "tables.hpp"

namespace accrue::count {
namespace {

/// Each interval as "NAME:BEGIN-END ", and each warning as "(LINE: why) ".
std::string regions_in(std::string_view file, Intervals chosen = {}) {
  static const auto genome = Genome::parse(test::fasta_record("chr1", std::string(2'000'000, 'A')) +
                                               test::fasta_record("1", std::string(99, 'A')) +
                                               test::fasta_record("2", std::string(99, 'A')) +
                                               ">a b%\nACGT\n>tracked\nAC\n>\"q\"\nAC\n",
                                           Naming::kFullHeader);
  test::Scratch scratch;
  std::string found;
  const auto note = [&](std::string_view warning) {
    found += fmt::format("({}) ", warning.substr(warning.find("/i:") + 3));
  };
  chosen.file = scratch.write("i", file);
  for (const auto [sequence, begin, end] : read_regions(genome, chosen, {.on_warning = note})) {
    found += fmt::format("{}:{}-{} ", genome.name(sequence), begin, end);
  }
  return found;
}

TEST(Intervals, EveryFormatAndSpellingNamesTheSameBases) {
  const std::string expected = bases_of(small_genome(), "chr1\t2\t6\n");
  for (const char* intervals : {
           "\xef\xbb\xbf"
           "chr1\t2\t6\r\n\r\n",
           " chr1  2 6 name",
           "chr1 \t 02\t+6 \t\n",
           "Chromosome\tStart\tEnd\nchr1\t2\t6",
           "browser position chr1:1-9\ntrack name=\"a b 5\"\ntrackname=x\n#\nchr1\t2\t6",
           "chr1\t2\t6\tx\t0\t+\t2\t6\t0\t1\t4,\t0,",
           "chr1\tsource\tgene\t3\t6\t.\t+\t.\tgene_id \"a b\";\n##FASTA\n>chr1\nACGT",
           "seqid source type start end\nchr1 . gene 3 6 . + .",
           "chr1\t3\t.\tGTGC\tG\t.\tPASS\t.",
           "##fileformat=VCFv4.2\n#CHROM\nchr1\t3\t17\tGTGC\tG\t.\tPASS\t.",
       }) {
    EXPECT_EQ(bases_of(small_genome(), intervals), expected) << intervals;
  }
}

TEST(Intervals, ASequenceMayBeNamedLikeATrackLine) {
  EXPECT_EQ(bases_of(small_genome(), "tracked\t0\t4\ntrack +0 2\n", {.bedgraph = "length"}),
            "tracked\t0\t4\t4\ntrack\t0\t2\t2\n");
  EXPECT_EQ(bases_of(small_genome(), "track\t.\tgene\t1\t2\t.\t+\t.", {.bedgraph = "length"}),
            "track\t0\t2\t2\n");
}

TEST(Intervals, ABadLineIsNamed) {
  const auto genome = small_genome();
  for (const char* bad : {"1e1", "5.9", "4x", "-1", "", "1,000", "9223372036854775808"}) {
    for (const char* rest : {"\tx", "\tx\t0\t+\t0\t0\t0"}) {
      EXPECT_REFUSED(nuc_of(genome, fmt::format("chr1\t0\t{}{}", bad, rest)), InputError,
                     "i:1: the end must be a whole number");
      EXPECT_REFUSED(nuc_of(genome, fmt::format("chr1\t0\t1{1}\nchr1\t{0}\t9{1}", bad, rest)),
                     InputError, "i:2: the start must be a whole number");
    }
  }
  EXPECT_REFUSED(nuc_of(genome, "chr1\t5\t4"), InputError, "i:1: the start is after the end");
  EXPECT_REFUSED(nuc_of(genome, "chrom id start end\nchr1 1 4 8"), InputError, "in column 3");
  EXPECT_REFUSED(nuc_of(genome, "chr1,0,4"), InputError, "BED needs 3 fields");
  EXPECT_REFUSED(nuc_of(genome, "chr1\t0\t4\nchr1\t0\t4\tx"), InputError, "the first has 3");
  EXPECT_REFUSED(nuc_of(genome, "chr1\t.\tgene\t0\t4\t.\t+\t."), InputError, "from 1 to");
  EXPECT_REFUSED(bases_of(genome, "chrm\t0\t1"), InputError, "did you mean \"MT\"?");
}

TEST(IntervalTables, ReadAsRPandasAndSpreadsheetsSaveThem) {
  for (const char* table : {
           "chr1,10,40\n2,5,25\n",
           "chr1; 10; 40; 0,5; 1,5\n2; 5; 25; 1; 2\n",
           "\"chr1\"\t10\t40\n\"2\"\t5\t25\n",
           "\"chr1\",\"10\",\"40\"\r\n\"2\" , \"5\" , \"25\"\r\n",
           "\"chrom\" \"start\" \"end\"\n\"chr1\" 10 40\n\"2\" 5 25\n",
           "\"\",\"chr\",\"start\",\"end\"\n\"1\",\"chr1\",1e+01,40\n\"2\",\"2\",5,25\n",
           "\tchr\tstart\tend\n0\tchr1\t10.0\t40.0\n1\t2\t5.0\t25.0\n",
           "name\tend\tchrom\tstart\n\t40\tchr1\t10\ntrack B\t25\t2\t5\n",
           "\"my name\" End Chr Start\n\"a \"\"b\"\"\" 40 chr1 10\ntrack_2 25 2 5\n",
           "Peak,Chromosome name,Start (bp),End (bp),1,2\n\"a,\nb\",chr1,10,40,0,0\n,2,5,25,,\n",
           "bin\tchrom\ttxStart\ttxEnd\n1\tchr1\t10\t40\n1\t2\t5\t25\n",
           "chrom\tname\tscore\tstart\tend\ta\tb\tc\nchr1\tx\t.\t10\t40\t.\t+\t.\n2\tx\t.\t5\t25\t."
           "\t+\t.",
           "chrom1 start1 end1 chrom2 start2 end2\nchr1 10 40 2 1 2\n2 5 25 2 1 2\n",
           "Table 1 lists the peaks that we called from liver\n\nchr start end\nchr1 10 40\n2 5 25",
           "Peaks,,\n\"# a, b\",,\n,,\nchr,start,end\nchr1,10,40\n,,\nchr,start,end\n2,5,25\n,,\n",
           "column_1,column_2,column_3\nchr1,10,40\n2,5,25\n",
           "#bin,chrom,txStart,txEnd\n5,chr1,10,40\n5,2,5,25\n",
           "V1,V2,V3,\nchr1,10,40,\n2,5,25,\n",
           "0\t1\t2\nchr1\t10\t40\n2\t5\t25\n",
           "#bin\tname\tchrom\tstrand\ttxStart\ttxEnd\n5\tNM\tchr1\t+\t10\t40\n5\tNR\t2\t-"
           "\t5\t25\n",
           "#chr\tby\tkind\tstart\tend\ta\tb\tc\nchr1\t.\tx\t11\t40\t.\t+\t.\n2\t.\tx\t6\t25\t.\t+"
           "\t.\n",
           "chr start end\nchr1 10 40 50\n2 5 25 0.5\n",
           "chr,start,end,width\nchr1,10,40,30\n2,5,25,21\n",
           "#end start chrom\nchr1\u00a010\u00a040\n\u00a0\n2\u00a0\t5\t25\u00a0\n",
           "chr1 10 40 x 0 + 10 40 0 1 30, 0,\n2\t5\t25\t\"open\n",
           "@HD\tVN:1.6\n@SQ\tSN:chr1\tLN:9\nchr1\t11\t40\t+\ta\n2\t6\t25\t-\tb\n",
       }) {
    EXPECT_EQ(regions_in(table), "chr1:10-40 2:5-25 ") << table;
  }
  EXPECT_EQ(regions_in("tracked,0,2\n\"q\",0,1\n"), "tracked:0-2 \"q\":0-1 ");
}

TEST(IntervalTables, TakeOnlyNumbersThatCannotHaveBeenRounded) {
  EXPECT_EQ(regions_in("chr1,1e+05,1.5e+06\nchr1,2500.0,2500.000000\n"),
            "chr1:100000-1500000 chr1:2500-2500 ");
  EXPECT_EQ(regions_in("chr1;2,0;1,5e+06\n"), "chr1:2-1500000 ");
  for (const char* bad : {"1e1", "1e+1", "1e+005", "1E+05", "1e05", "1.25e+01", "2.5", "1.000",
                          "\"1,000\"", "1.", ".0", "1e+19", "1e+99", "1.23457e+06", "NA"}) {
    EXPECT_REFUSED(regions_in(fmt::format("chr1,0,{}\n", bad)), InputError,
                   "i:1: the end must be a whole number")
        << bad;
  }
}

TEST(IntervalTables, ThatAreAmbiguousAreRefused) {
  for (const auto& [table, message] : std::vector<std::pair<std::string, std::string>>{
           {"chr\tstart\tend\n1\t2\t10\t40\n", "i:2: this row has one field more than the heading"},
           {"chr start end\n\"1\" \"chr1\" 10 40\n", "row.names=FALSE"},
           {"\"1\" \"2\" 10 40\n", "row.names=FALSE"},
           {"V1 V2 V3\n1 2 10 40\n", "row.names=FALSE"},
           {",0,1,2\n1,2,10,40\n", "after one of row names"},
           {"chr1\t1O\t40\nchr1\t10\t40\n", "i:1: the start must be a whole number"},
           {"A title\n", "i:1: BED needs 3 fields"},
           {"chr,start,end\nchr1,1,200,1,500\n", "5 fields, but the heading has 3"},
           {"name chr start end score\n2 5 25 30\n", "4 fields, but the heading has 5"},
           {"id,chr,txStart,txEnd,cdsStart,cdsEnd\nx,2,1,9,2,8\n", "columns 3 and 5 for the start"},
           {"chr\tstart\tlength\nchr1\t10\t40\n", "names no column for the end"},
           {"chr1,10,40\nchr1,10,40,\"a\nchr1,10,40\n", "i:2: a quotation opens here"},
       }) {
    EXPECT_REFUSED(regions_in(table), InputError, message) << table;
  }
}

TEST(IntervalTables, ThatCountFromOneMustBeReadSo) {
  for (const char* table : {
           "# MACS\n\nchr\tstart\tend\tlength\tabs_summit\nchr1\t11\t40\t30\t22\n",
           "\"seqnames\",\"start\",\"end\",\"width\",\"strand\"\n\"chr1\",11,40,30,\"*\"\n",
           "seqnames\tstart\tend\tstrand\nchr1\t11\t40\t+\n",
           "Chromosome Name,Gene Start (bp),Gene End (bp)\nchr1,11,40\n",
           "gene chromosome_name start_position end_position\nE chr1 11 40\n",
           "chromosome_name exon_chrom_start exon_chrom_end\nchr1 11 40\n",
           "chromosome_name transcript_start transcript_end\nchr1 11 40\n",
           "refsnp_id chr_name chrom_start chrom_end\nrs1 chr1 11 40\n",
           "Hugo_Symbol Chromosome Start_Position End_Position\nA chr1 11 40\n",
           "GeneID\tChr\tStart\tEnd\tStrand\ng\tchr1\t11\t40\t+\n",
           ",seqid,source,type,start,end\n0,chr1,.,gene,11,40\n",
           "chrom source feature start end score strand frame gene_id\nchr1 e exon 11 40 . + . G\n",
       }) {
    EXPECT_REFUSED_FOR(regions_in(table), InputError, Cause::kCountsFromOne) << table;
    EXPECT_EQ(regions_in(table, {.one_based = true}), "chr1:10-40 ") << table;
  }
  EXPECT_REFUSED_FOR(regions_in("chr start end width\n2 1 5 NA\n2 1 5 5\n"), InputError,
                     Cause::kCountsFromOne);
  const Intervals from_one{.one_based = true};
  EXPECT_EQ(regions_in("chr1\t.\tgene\t11\t40\t.\t+\t.", from_one), "chr1:10-40 ");
  EXPECT_THAT(regions_in("chr start end width\n2 1 5 4\n", from_one),
              testing::StartsWith("(2: by its length, this interval counts from 0"));
  EXPECT_REFUSED(regions_in("2 0 5\n", from_one), InputError, "from 1 to");
}

TEST(Intervals, OfBed12AreItsBlocks) {
  for (const char* gene :
       {"2\t10\t40\tx\t0\t+\t10\t40\t0\t2\t5,5,\t0,25,\n", "2 10 40 x . . . . . 2 5,5 0,25 more\n",
        "2,10,40,x,0,+,10,40,0,2,\"5,5,\",\"0,25,\"\n",
        "bin chrom start end blockCount blockSizes chromStarts\n9 2 10 40 2 5,5, 0,25,\n"}) {
    EXPECT_EQ(regions_in(gene), "2:10-15 2:35-40 ") << gene;
    EXPECT_EQ(regions_in(gene, {.split = false}), "2:10-40 ") << gene;
  }
  // Counts in many samples, and two records side by side.
  for (const char* wide : {"2 10 40 5 7 3 12 20 4 1 8 2\n", "2 10 40 x 0 + 2 5 25 7 0 -\n",
                           "2 10 40 x 0 + 0 3 4 1 8 2\n"}) {
    EXPECT_EQ(regions_in(wide), "2:10-40 ") << wide;
  }
  // A record that was cut short shows beside a whole one. Alone, it may be bedMethyl.
  const std::string whole = "2 10 40 x 0 + 10 40 0 1 30, 0,\n";
  for (const std::string cut : {"2 10 40 x 0 + 10 40 0 2\n", "2 10 40 x 0 + 10 40 0 2 5,5,\n"}) {
    EXPECT_REFUSED(regions_in(whole + cut), InputError, "i:2: this BED12 record has several");
    EXPECT_REFUSED(regions_in(cut + whole), InputError, "i:1: this BED12 record has several");
    EXPECT_EQ(regions_in(cut), "2:10-40 ");
  }
  // A spreadsheet took the lists for numbers, or did not quote them.
  for (const char* spoilt :
       {"2 10 40 x 0 + 10 40 0 2 55 25\n", "2,10,40,x,0,+,10,40,0,2,5,5,,0,25,\n"}) {
    EXPECT_REFUSED_FOR(regions_in(spoilt), InputError, Cause::kBadBlocks) << spoilt;
  }
}

std::string table_of(std::string_view file, const Intervals& chosen,
                     const BasesOptions& options = {}) {
  return bases_of(Genome::parse(">c\nAAAT\n"), file, options, chosen);
}

TEST(Intervals, HaveAStrandThatIsReadOrRefused) {
  const auto adenines = [](const std::string& file) {
    return table_of(file, {.stranded = true}, {.bedgraph = "A"});
  };
  for (const std::string minus : {"-", "-1", "\u2212", "\u22121"})
    EXPECT_EQ(adenines("c 0 4 x 0 " + minus), "c\t0\t4\t1\n") << minus;
  for (const std::string plus : {"+", "1", "+1", "."})
    EXPECT_EQ(adenines("c 0 4 x 0 " + plus), "c\t0\t4\t3\n") << plus;
  EXPECT_EQ(adenines("chr,start,end,Gene strand\nc,0,4,-1\n"), "c\t0\t4\t1\n");
  EXPECT_EQ(adenines("#chrom\tstart\tend\tstrand\ta\tb\nc\t0\t4\t-\tg\t1\n"), "c\t0\t4\t1\n");
  EXPECT_EQ(adenines("c 0 4 x 0 *"), adenines("c 0 4 x 0 ."));
  for (const std::string word : {"minus", "R", "0", "--"})
    EXPECT_REFUSED(adenines("c 0 4 x 0 " + word), InputError, "i:1: the strand must be") << word;
  for (const char* none : {"c 0 4 -", "c\t1\t.\tA\tT\t-\t.\t.", "c 0 4 x 0 +\nc 0 4"})
    EXPECT_REFUSED(adenines(none), InputError, "has no strand") << none;
  EXPECT_EQ(table_of("c 0 4 x 0 R", {}, {.bedgraph = "A"}), "c\t0\t4\t3\n");
}

TEST(Intervals, GiveARowOfDataForEachRecord) {
  test::Scratch scratch;
  const Intervals chosen{.file = scratch.write("i",
                                               "c 0 8 g 0 - 0 8 0 2 2,3 0,5\n"
                                               "d 0 8 g 0 + 0 8 0 1 8 0\n"
                                               "c 2 5 g 0 + 2 5 0 1 3 0\n"),
                         .skip_bad = true,
                         .stranded = true};
  const Genome genome = Genome::parse(">c\nAACCCGGA\n");
  const auto kmers = tabulate_kmers(genome, chosen, {.k = 1});
  EXPECT_THAT(kmers.values, testing::ElementsAre(0, 2, 0, 3, 0, 0, 0, 0, 0, 3, 0, 0));
  EXPECT_THAT(kmers.intervals, testing::ElementsAre(testing::FieldsAre("c", 0, 8, true, ""),
                                                    testing::FieldsAre("d", 0, 8, false, ""),
                                                    testing::FieldsAre("c", 2, 5, true, "")));
  EXPECT_EQ(tabulate_bases(genome, chosen).values,
            (std::vector<Composition>{{.c = 2, .t = 3}, {}, {.c = 3}}));
  EXPECT_EQ(tabulate_signal(std::array{Track::parse("c 1 6 1.5")}, chosen).values,
            (std::vector<Signal>{{5, 2, 3}, {}, {3, 3, 4.5}}));
  EXPECT_REFUSED(tabulate_bases(genome, {.file = chosen.file, .keep = true}), InputError, "keep");
  EXPECT_REFUSED(tabulate_kmers(genome, Windows{1}, {.k = 8}, {.max_memory = 4 << 20}), LimitError,
                 "holding this table");
}

TEST(Intervals, KeepTheirColumnsInLine) {
  EXPECT_THAT(table_of("c 0 4 a b\nc 0 3 a\n", {.keep = true}),
              testing::HasSubstr("\nc\t0\t3\ta\t\t3\t"));
  EXPECT_THAT(
      table_of("chr,start,end,x,y\nc,0,4,,\nc,0,3,a,b\n", {.keep = true}),
      testing::ContainsRegex("end\tx\ty\tlength.*\nc\t0\t4\t\t\t4\t.*\nc\t0\t3\ta\tb\t3\t"));
  EXPECT_REFUSED(table_of("c 0 4 a\nc 0 3 a b\n", {.keep = true}), InputError,
                 "i:2: this record has 5 fields, but the first has 4");
}

TEST(Intervals, ThatAreEmptyGetNoRowInATrack) {
  EXPECT_EQ(table_of("c 2 2\nc 2 4\n", {}, {.bedgraph = "A"}), "c\t2\t4\t1\n");
}

TEST(Intervals, InBigBedAreRefusedByThatName) {
  EXPECT_REFUSED(regions_in("\xeb\xf2\x89\x87\x04"), InputError, "is bigBed");
  EXPECT_REFUSED(Track::parse("\xeb\xf2\x89\x87\x04"), InputError, "is bigBed");
}

TEST(Intervals, OffTheGenomeAreRefusedOrLeftOut) {
  EXPECT_REFUSED_FOR(regions_in("2 0 100\n"), InputError, Cause::kIntervalOffGenome);
  EXPECT_EQ(regions_in("2 5 4\n2 0 9\n", {.skip_bad = true}),
            "(1: the start is after the end) 2:0-9 ");
}

TEST(Intervals, AVariantReachesToItsEnd) {
  const auto variant = [](std::string_view fields, std::string_view info) {
    return regions_in(fmt::format("##fileformat=VCFv4.2\n2\t{}\t.\t.\t{}\n", fields, info));
  };
  EXPECT_EQ(variant("11\t.\tN\t<DEL>", "CIEND=0,5;END=70;SVLEN=-5"), "2:10-70 ");
  EXPECT_EQ(variant("11\t.\tN\t<DUP:TANDEM>", "END=.;SVLEN=59"), "2:10-70 ");
  EXPECT_EQ(variant("11\t.\tNN\t<INS>", "SVLEN=59;SVEND=70;ENDS=70"), "2:10-12 ");
  EXPECT_EQ(variant("11\t.\tN\t<TRA>", "CHR2=1;END=70"), "2:10-11 ");
  EXPECT_THAT(variant("11\t.\tN\tA", "END=3"), testing::EndsWith("that of REF) 2:10-11 "));
  for (const char* end : {"END=3", "END=10"})
    EXPECT_REFUSED(variant("11\t.\tN\t<DEL>", end), InputError, "i:2: the start is after the end");
  EXPECT_REFUSED(variant("11\t.\tN\t<DEL>", "END=7x"), InputError, "i:2: END must be");
  EXPECT_EQ(variant("0\t.\tN\t.[1:5[", "."), "2:0-0 ");
  EXPECT_EQ(variant("0\t.\tN\t<DEL>", "END=9"), "2:0-9 ");
  EXPECT_EQ(variant("100\t.\tN\t]1:5].", "."), "2:99-99 ");
}

TEST(Intervals, Gff3EscapesItsNames) {
  EXPECT_EQ(regions_in("a%20b%25\t.\tgene\t1\t2\t.\t+\t.\t.\n"), "a b%:0-2 ");
  EXPECT_EQ(
      bases_of(Genome::parse(">a%20\nAC\n"), "a%20\t.\tgene\t1\t2\t.\t+\t.", {.bedgraph = "A"}),
      "a%20\t0\t2\t1\n");
}

TEST(Intervals, MayPassTheEndOfASequenceMarkedCircular) {
  const std::string letters = "GcgNATRC";
  const auto genome = Genome::parse(">before\nC\n>p\n" + letters + "\n>after\nAAAA\n");
  const auto feature = [](int first, int last, std::string_view attributes = "ID=x") {
    return fmt::format("p\t.\tgene\t{}\t{}\t.\t+\t.\t{}\n", first, last, attributes);
  };
  const std::string mark = feature(1, 8, "ID=p;Is_circular=true");
  std::string features = mark;
  std::string expected = "p\t0\t8" + naive::bases_columns(letters) + '\n';
  for (int begin = 0; begin < 16; ++begin) {
    for (int end = begin + 1; end <= std::min(begin + 8, 16); ++end) {
      features += feature(begin + 1, end);
      expected += fmt::format("p\t{}\t{}{}\n", begin, end,
                              naive::bases_columns((letters + letters).substr(begin, end - begin)));
    }
  }
  test::Scratch scratch;
  EXPECT_EQ(test::without_heading(bases_of(genome, features, {.plot = scratch.path("p.svg")})),
            expected);
  EXPECT_REFUSED(bases_of(genome, feature(7, 10)), InputError, "past the end");
  EXPECT_REFUSED(bases_of(genome, mark + feature(2, 10)), InputError, "more than once around");
}

TEST(Intervals, AWideRecordWithNoEndDoesNotPassForVcf) {
  const auto genome = small_genome();
  for (const char* table : {"chr1\t1\tNA\tgene\t0\t+\t1\t4", "chr1\t1\tNA\tCAT\t0\t+\t1\t4",
                            "chr1\t1\t.\t.\t.\t.\t5.5\t2\t3\t1"}) {
    EXPECT_REFUSED(bases_of(genome, table), InputError, "the end must be a whole number") << table;
    EXPECT_REFUSED(nuc_of(genome, table), InputError, "the end must be a whole number") << table;
  }
  EXPECT_EQ(regions_in("chr1\t2\trs7\tCAT\tC\t.\t.\t.\n"), "chr1:1-4 ");
}

TEST(Intervals, NucIsNoMoreLenientThanItWas) {
  const auto genome = small_genome();
  for (const char* table : {"chr1,0,4", "chr1\t0\t1e+01", "chr1\t0\t4.0", "Peaks\nchr start end",
                            "end chr start\n4 chr1 0", "@HD\tVN:1.6\nchr1\t1\t4\t+\tx",
                            "chr1\t0\t.\tN\tA\t.\t.\t.", "\tchr\tstart\tend\n0\t1\t2\t4"}) {
    EXPECT_THROW(nuc_of(genome, table), InputError) << table;
  }
  EXPECT_THAT(nuc_of(genome, "chr1\t1\t.\tN\t<DEL>\t.\t.\tEND=9"), testing::EndsWith("\t1\n"));
  EXPECT_THAT(nuc_of(genome, "chr1\t0\t4\ta\u00a0b"), testing::HasSubstr("\ta\u00a0b\t"));
}

}  // namespace
}  // namespace accrue::count
