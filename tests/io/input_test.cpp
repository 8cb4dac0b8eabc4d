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

}  // namespace
}  // namespace accrue::io
