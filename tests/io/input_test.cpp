#include <gtest/gtest.h>

#include "io/files/open_input.hpp"
#include "io/text_reader.hpp"
#include "support/errors.hpp"
#include "support/scratch.hpp"

namespace accrue::io {
namespace {

using Lines = std::vector<std::string>;

Lines lines_of(Input input, const Execution& execution = {}) {
  TextReader reader(std::move(input), execution);
  Lines lines;
  while (const auto line = reader.next_line()) lines.emplace_back(*line);
  return lines;
}

TEST(TextReader, ReadsEveryWayOfSavingAlike) {
  for (const char* text : {"a\n\nb\n", "a\n\nb", "a\r\n\r\nb\r\n", "a\r\rb\r",
                           "\xef\xbb\xbf"
                           "a\n\nb"}) {
    EXPECT_EQ(lines_of(Input::from_memory(text)), (Lines{"a", "", "b"})) << text;
  }
  EXPECT_EQ(lines_of(Input::from_memory("")), Lines{});
}

TEST(TextReader, JoinsACrLfThatABlockBorderSplits) {
  for (std::size_t length = (128 << 10) - 3; length < (128 << 10) + 3; ++length) {
    const std::string line(length, 'x');
    EXPECT_EQ(lines_of(Input::from_memory(line + "\r\ny")), (Lines{line, "y"}));
  }
}

TEST(TextReader, NamesWhatItCannotRead) {
  EXPECT_REFUSED(lines_of(Input::from_memory("\xff\xfe"
                                             "a",
                                             "f")),
                 InputError, "f:1: this file is UTF-16");
  EXPECT_REFUSED(lines_of(open_input("/dev/zero")), InputError, "binary");
  EXPECT_REFUSED(lines_of(Input::from_memory(std::string(1 << 20, 'x')), {.max_memory = 1 << 20}),
                 LimitError, "too long");
  EXPECT_REFUSED(open_input("no such file"), IoError, "cannot open no such file");
  EXPECT_REFUSED(open_input("/"), IoError, "directory");
}

TEST(Input, NamesAFileThatIsNotText) {
  test::Scratch scratch;
  scratch.write("in", "3\n");
  for (const auto& [make, format] : {std::pair{"iconv -t UTF-16 in", "UTF-16"},
                                     {"iconv -t UTF-16LE in", "UTF-16"},
                                     {"iconv -t UTF-16BE in | gzip", "UTF-16"},
                                     {"iconv -t UTF-32 in", "UTF-32"},
                                     {"python3 -m zipfile -c z in && cat z", "as zip"},
                                     {"tar cz in", "tar archive"},
                                     {R"(printf 'CRAM\3\1')", "samtools view"},
                                     {R"(printf 'BCF\2\2' | gzip)", "bcftools view"},
                                     {R"(printf 'PAR1\25\4')", "Parquet"},
                                     {R"(printf '\xeb\xf2\x89\x87\4\0')", "bigBed"}}) {
    const test::Outcome run = scratch.run(std::string(make) + " >f && accrue solve trominoes f");
    EXPECT_EQ(run.status, 2) << make;
    EXPECT_THAT(run.err, testing::HasSubstr(format));
  }
}

TEST(Input, UnpacksGzipOfSeveralMembers) {
  test::Scratch scratch;
  ASSERT_EQ(scratch.run("{ echo a | gzip; echo b | gzip; } >f").status, 0);
  EXPECT_EQ(lines_of(open_input(scratch.path("f"))), (Lines{"a", "b"}));
}

TEST(Input, RefusesGzipCutAtAnyByte) {
  test::Scratch scratch;
  const std::string whole = scratch.run("seq 100 | gzip").out;
  for (std::size_t size = 2; size < whole.size(); ++size) {
    EXPECT_REFUSED(lines_of(open_input(scratch.write("f", whole.substr(0, size)))), InputError,
                   "truncated")
        << size;
  }
}

TEST(Input, PeeksWithoutTakingAndKnowsAPlainSize) {
  test::Scratch scratch;
  ASSERT_EQ(scratch.run("seq 3 >plain; gzip <plain >packed").status, 0);
  for (const std::string name : {"plain", "packed"}) {
    Input input = open_input(scratch.path(name));
    EXPECT_EQ(input.peek(3), "1\n2");
    EXPECT_EQ(input.peek(100), "1\n2\n3\n");
    EXPECT_EQ(input.plain_size().value_or(0), name == "plain" ? 6 : 0);
    EXPECT_EQ(lines_of(std::move(input)), (Lines{"1", "2", "3"}));
  }
}

TEST(Input, RefusesBgzipCutBetweenBlocks) {
  if (!test::is_installed("bgzip")) GTEST_SKIP() << "bgzip is not installed";
  test::Scratch scratch;
  ASSERT_EQ(scratch.run("seq 50000 | bgzip >whole; head -c -28 whole >cut").status, 0);
  EXPECT_EQ(lines_of(open_input(scratch.path("whole"))).size(), 50'000);
  EXPECT_REFUSED(lines_of(open_input(scratch.path("cut"))), InputError, "truncated");
}

class Compressed : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    if (!test::is_installed(GetParam())) GTEST_SKIP() << GetParam() << " is not installed";
  }
  std::string packed(const std::string& command) {
    return scratch_.run(command + " | " + GetParam()).out;
  }
  Lines read(const std::string& bytes) { return lines_of(open_input(scratch_.write("f", bytes))); }

 private:
  test::Scratch scratch_;
};

TEST_P(Compressed, InputIsReadWhole) {
  const Lines lines = read(packed("seq 100000") + packed("true") + packed("echo end"));
  ASSERT_EQ(lines.size(), 100'001);
  for (std::size_t n = 0; n < 100'000; ++n) ASSERT_EQ(lines[n], std::to_string(n + 1));
  EXPECT_EQ(read(packed("true")), Lines{});
}

TEST_P(Compressed, InputThatIsCutIsRefused) {
  const std::string whole = packed("seq 100");
  for (std::size_t size = 10; size < whole.size(); ++size) {
    EXPECT_REFUSED(read(whole.substr(0, size)), InputError, "truncated or damaged") << size;
  }
}

TEST_P(Compressed, InputThatIsDamagedIsNeverMisread) {
  const std::string whole = packed("seq 100");
  const Lines right = read(whole);
  std::size_t refusals = 0;
  for (std::size_t at = 10; at < whole.size(); ++at) {
    std::string damaged = whole;
    damaged[at] ^= 4;
    try {
      EXPECT_EQ(read(damaged), right) << at;
    } catch (const InputError&) {
      ++refusals;
    }
  }
  EXPECT_GT(refusals, whole.size() / 2);
}

INSTANTIATE_TEST_SUITE_P(, Compressed, testing::Values("gzip", "bgzip", "xz", "zstd", "bzip2"),
                         [](const auto& format) { return format.param; });

TEST(Input, TextThatOnlyStartsLikeAnArchiveIsText) {
  test::Scratch scratch;
  for (const char* text : {"B", "BZh9 is a word", "(1, 2)", "P*M"}) {
    EXPECT_EQ(lines_of(open_input(scratch.write("f", text))), Lines{text});
  }
}

TEST(TextReader, MakesANoBreakSpacePlainEvenAcrossBlocks) {
  for (std::size_t length = (128 << 10) - 4; length < (128 << 10) + 2; ++length) {
    const std::string line(length, 'x');
    EXPECT_EQ(lines_of(Input::from_memory(line + "\u00a0\u00b5\u00a0\n\xc2")),
              (Lines{line + " \u00b5 ", "\xc2"}));
  }
  TextReader exact(Input::from_memory("a\u00a0b"), {}, TextReader::Spaces::kAsWritten);
  EXPECT_EQ(exact.next_line(), "a\u00a0b");
}

}  // namespace
}  // namespace accrue::io
