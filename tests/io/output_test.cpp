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

TEST(OutputFile, WritesThroughALinkThatDangles) {
  test::Scratch scratch;
  scratch.run("mkdir d; ln -s d/second first; ln -s ../real d/second");
  OutputFile file(scratch.path("first"));
  file.stream() << "new";
  file.commit();
  EXPECT_EQ(scratch.run("readlink first d/second; cat real").out, "d/second\n../real\nnew");
}

TEST(OutputFile, KeepsTheOwnerAndGroup) {
  test::Scratch scratch;
  if (scratch.run("touch f; chown 123:456 f").status != 0) GTEST_SKIP() << "this takes root";
  OutputFile(scratch.path("f")).commit();
  EXPECT_EQ(scratch.run("stat -c %u:%g f").out, "123:456\n");
}

TEST(OutputFile, RefusesANameThatCannotBeBeforeAnyWork) {
  test::Scratch scratch;
  scratch.run("touch f; ln -s loop loop");
  EXPECT_REFUSED(OutputFile(scratch.path(std::string(300, 'n'))), IoError, "too long");
  for (const char* name : {"loop", "f/g", "folder/", "."}) {
    EXPECT_REFUSED(OutputFile(scratch.path(name)), IoError, "cannot write") << name;
  }
  EXPECT_REFUSED(OutputFile(""), IoError, "cannot write");
}

TEST(OutputFile, KnowsAFileUnderAnyName) {
  test::Scratch scratch;
  scratch.run("mkdir d; touch f g; ln f hard; ln -s f soft; ln -s new dangling");
  const auto same = [&](const char* a, const char* b) {
    return is_same_file(scratch.path(a), scratch.path(b));
  };
  for (const char* name : {"f", "d/../f", "hard", "soft"}) EXPECT_TRUE(same(name, "f")) << name;
  for (const char* name : {"new", "d/../new", "dangling"}) EXPECT_TRUE(same(name, "new")) << name;
  for (const char* name : {"g", "new", "d/f"}) EXPECT_FALSE(same(name, "f")) << name;
  EXPECT_FALSE(same("new", "d/new"));
  EXPECT_FALSE(is_same_file("/dev/null", "/dev/null"));
}

}  // namespace
}  // namespace accrue::io
