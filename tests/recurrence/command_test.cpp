#include <gmock/gmock.h>

#include "support/scratch.hpp"

namespace accrue {
namespace {

TEST(RecurrenceCommand, NthTakesListsAndFiles) {
  test::Scratch scratch;
  scratch.write("lucas.txt", "1 1\r\n2 3\r\n");
  EXPECT_EQ(scratch.run("accrue recurrence nth --signature -1,2 --initial -3,1 -n 3").out, "9\n");
  EXPECT_EQ(scratch.run("accrue recurrence nth --signature 1,1 --initial @lucas.txt -n 10").out,
            "123\n");
  EXPECT_EQ(scratch.run("accrue recurrence nth --signature 1,1 --initial @lucas.txt -n 0").status,
            2);
}

TEST(RecurrenceCommand, GuessReadsWhatTermsWrites) {
  EXPECT_EQ(test::Scratch()
                .run("accrue tile terms --tiles domino --height 2 --to 9 | tail -n +2 |"
                     "accrue recurrence guess --json")
                .out,
            R"({"order":2,"signature":["1","1"],"valid_from":3,"spare_terms":5})"
            "\n");
}

TEST(RecurrenceCommand, GuessTellsNoRecurrenceFromBadInput) {
  test::Scratch scratch;
  EXPECT_EQ(scratch.run("echo 2 3 5 7 11 13 | accrue recurrence guess").status, 1);
  EXPECT_EQ(scratch.run("echo 2 3 x | accrue recurrence guess").status, 2);
  EXPECT_EQ(scratch.run("echo | accrue recurrence guess").status, 2);
  EXPECT_EQ(scratch.run("echo 1 1 1 1 | accrue recurrence guess --mod 10").status, 2);
}

}  // namespace
}  // namespace accrue
