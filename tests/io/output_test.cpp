#include <fcntl.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include "io/files/output_file.hpp"
#include "support/errors.hpp"
#include "support/scratch.hpp"

namespace accrue::io {
namespace {

TEST(OutputFile, ReplacesTheOldFileOnlyOnCommit) {
  test::Scratch scratch;
  OutputFile file(scratch.write("f", "old"));
  const std::string large(200'000, 'x');
  file.stream() << 'a' << large << 'z' << std::flush;
  EXPECT_EQ(scratch.read("f"), "old");
  file.commit();
  EXPECT_EQ(scratch.read("f"), 'a' + large + 'z');
}

TEST(OutputFile, LeavesNothingWhenAbandoned) {
  const test::Scratch scratch;
  OutputFile(scratch.path("f")).stream() << "half" << std::flush;
  EXPECT_THAT(scratch.list(), testing::IsEmpty());
}

TEST(OutputFile, HasNoNameThatAKillCouldLeaveBehind) {
  const test::Scratch scratch;
  const int nameless = open(scratch.path().c_str(), O_WRONLY | O_TMPFILE, 0600);
  if (nameless < 0) GTEST_SKIP() << "this file system has no nameless files";
  close(nameless);
  OutputFile file(scratch.path("f"));
  file.stream() << "half" << std::flush;
  EXPECT_THAT(scratch.list(), testing::IsEmpty());
}

TEST(OutputFile, AppendsThroughADescriptorThatIsOpenAlready) {
  test::Scratch scratch;
  const int log = open(scratch.write("log", "old ").c_str(), O_WRONLY | O_APPEND);
  OutputFile file("/dev/fd/" + std::to_string(log));
  file.stream() << "new";
  file.commit();
  close(log);
  EXPECT_EQ(scratch.read("log"), "old new");
}

TEST(OutputFile, KeepsALinkAndThePermissions) {
  test::Scratch scratch;
  scratch.run("touch real; chmod 600 real; ln -s real link");
  OutputFile file(scratch.path("link"));
  file.stream() << "new";
  file.commit();
  EXPECT_EQ(scratch.run("readlink link; stat -c %a real; cat real").out, "real\n600\nnew");
}

TEST(OutputFile, PacksWithGzip) {
  test::Scratch scratch;
  OutputFile file(scratch.path("f.gz"), OutputFile::Packing::kGzip);
  file.stream() << "packed";
  file.commit();
  EXPECT_EQ(scratch.run("gunzip <f.gz").out, "packed");
}

TEST(OutputFile, ReportsAFullDiskAndAMissingFolder) {
  OutputFile full("/dev/full");
  full.stream() << "more";
  EXPECT_REFUSED(full.commit(), IoError, "No space left");
  EXPECT_REFUSED(OutputFile("no such folder/f"), IoError, "cannot write no such folder/f");
}

}  // namespace
}  // namespace accrue::io
