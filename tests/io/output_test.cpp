#include <gtest/gtest.h>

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

TEST(OutputFile, KeepsALinkAndThePermissions) {
  test::Scratch scratch;
  scratch.run("touch real; chmod 600 real; ln -s real link");
  OutputFile file(scratch.path("link"));
  file.stream() << "new";
  file.commit();
  EXPECT_EQ(scratch.run("readlink link; stat -c %a real; cat real").out, "real\n600\nnew");
}

TEST(OutputFile, CompressesAsItsNameSays) {
  test::Scratch scratch;
  for (const auto& [name, program] : {std::pair{"f.gz", "gzip"},
                                      {"g.GZ", "gzip"},
                                      {"f.xz", "xz"},
                                      {"f.zst", "zstd"},
                                      {"f.bz2", "bzip2"}}) {
    for (const std::string& text : {std::string(), std::string(300'000, 'x') + "end"}) {
      OutputFile file(scratch.path(name), {"*"}, {});
      file.stream() << text;
      file.commit();
      const test::Outcome unpacked = scratch.run(std::string(program) + " -d <" + name);
      EXPECT_EQ(unpacked.status, 0) << name;
      EXPECT_EQ(unpacked.out, text) << name;
    }
  }
}

TEST(OutputFile, TakesItsFormatFromItsName) {
  const Formats pictures{".png", ".gif"};
  EXPECT_EQ(format_named("a.b/c.GIF.gz", pictures), ".gif");
  for (const char* name : {"-", "/dev/null", "a.b/c", "c.gz"}) {
    EXPECT_EQ(format_named(name, pictures), ".png") << name;
  }
  EXPECT_REFUSED(format_named("c.txt", pictures), InputError, "in .png or .gif");
  EXPECT_EQ(format_named("c.txt", {".csv", "*"}), "*");
  for (const char* name : {"c.png", "c.zip", "c.xlsx", "c.tar.gz", "c.gz.gz", "c.bgz"}) {
    EXPECT_REFUSED(format_named(name, {"*", ".csv"}), InputError, "in .csv") << name;
  }
}

TEST(OutputFile, NoCommandWritesOverItsInputOrInAnotherFormat) {
  test::Scratch scratch;
  scratch.write("g", ">c\nACGT\n");
  scratch.write("i", "c\t0\t2\n");
  scratch.write("b", "##\n##\n");
  scratch.write("p", "x = 3, y = 1\n3o!\n");
  scratch.write("n", "3\n");
  const std::string before = scratch.run("ln -s g link; cat g i b p n; ls -A").out;
  for (const auto& [command, message] :
       {std::pair{"count bases g -o link", "overwrite an input"},
        {"count bases - -o g <g", "overwrite an input"},
        {"count bases g --bed i -o ./i", "overwrite an input"},
        {"count bases g --bed i --plot i", "overwrite an input"},
        {"count bases g -o t --plot t", "the same file"},
        {"count islands g >>g", "overwrite an input"},
        {"count index g -o g", "overwrite an input"},
        {"tile find --tiles dominoes --region b -o b", "overwrite an input"},
        {"tile find --tiles @b --board 2x2 -o b", "overwrite an input"},
        {"life run p -g 1 --stats p", "overwrite an input"},
        {"life run p -g 1 -o - >>p", "overwrite an input"},
        {"life census p --gallery p", "overwrite an input"},
        {"life search --soups 1 -o h --checkpoint h", "the same file"},
        {"solve trominoes n >>n", "overwrite an input"},
        {"life census p --gallery g.png", "in .svg"},
        {"life search --soups 1 -o h.json", "in .txt"},
        {"count bases g -o t.xlsx", "in .tsv"},
        {"count index g -o g.2bit", "in .acx"}}) {
    const test::Outcome run = scratch.run(std::string("accrue ") + command);
    EXPECT_EQ(run.status, 2) << command;
    EXPECT_THAT(run.err, testing::HasSubstr(message)) << command;
    EXPECT_EQ(scratch.run("cat g i b p n; ls -A").out, before) << command;
  }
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
    return platform::is_same_file(scratch.path(a), scratch.path(b));
  };
  for (const char* name : {"f", "d/../f", "hard", "soft"}) EXPECT_TRUE(same(name, "f")) << name;
  for (const char* name : {"new", "d/../new", "dangling"}) EXPECT_TRUE(same(name, "new")) << name;
  for (const char* name : {"g", "new", "d/f"}) EXPECT_FALSE(same(name, "f")) << name;
  EXPECT_FALSE(same("new", "d/new"));
  EXPECT_FALSE(platform::is_same_file("/dev/null", "/dev/null"));
}

}  // namespace
}  // namespace accrue::io
