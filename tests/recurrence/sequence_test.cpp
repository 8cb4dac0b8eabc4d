#include "accrue/recurrence/sequence.hpp"

#include <gmock/gmock.h>

#include "support/errors.hpp"

namespace accrue::recurrence {
namespace {

TEST(Sequence, ReadsListsAsPeopleWriteThem) {
  for (const char* text :
       {"1,-2,30,400", "1, -2, 30, 400,\n", " 1\t-2  30 400 ", "[1, -2, 30, 400]", "1;-2;30;400",
        "\xef\xbb\xbf+1\r\n-2\r\n\r\n30\r\n400", "{1, \u22122, 30, 400, ...}", "1, -2,\n30, 400. ",
        "# A000000\n0 1\n1 -2 # note\n2 30\n3 400\n\n", "0,1\n1,-2\n2,30\n3,400\n",
        "n,a(n)\n0,1\n1,-2\n2,30\n3,400\n", "\"1\",\"-2\",\"30\",\"400\""}) {
    const Sequence sequence = parse_sequence(text);
    EXPECT_THAT(sequence.terms, testing::ElementsAre(1, -2, 30, 400)) << text;
    EXPECT_EQ(sequence.first_index, 0) << text;
  }
  EXPECT_THAT(parse_sequence("1,100,200").terms, testing::ElementsAre(1, 100, 200));
}

TEST(Sequence, KeepsTheOffsetOfABFile) {
  const Sequence sequence = parse_sequence("-1 5\n0 6\n1 7\n");
  EXPECT_THAT(sequence.terms, testing::ElementsAre(5, 6, 7));
  EXPECT_EQ(sequence.first_index, -1);
}

TEST(Sequence, NamesTheLineAtFault) {
  EXPECT_REFUSED(parse_sequence("1 2 3\n4 five", "f"), InputError, "f:2: \"five\" is not");
  EXPECT_REFUSED(parse_sequence("1\n#NUM!\n3", "f"), InputError, "f:2: \"#NUM!\" is not");
  EXPECT_REFUSED(parse_sequence("NaN\n2\n3", "f"), InputError, "f:1: \"NaN\" is not");
  EXPECT_REFUSED(parse_sequence("1,,2", "f"), InputError, "f:1: a number is missing");
  EXPECT_REFUSED(parse_sequence("1 2 1.5E+20", "f"), InputError, "f:1: \"1.5E+20\"");
  EXPECT_REFUSED(parse_sequence("0 1\n1 1\n2 2\n4 5\n", "f"), InputError, "f:4: two numbers");
  EXPECT_REFUSED(parse_sequence("0 1\n1 1\n2\n3 3\n", "f"), InputError, "f:3: two numbers");
  EXPECT_REFUSED(parse_sequence("170\n441\n1,173\n", "f"), InputError, "f:3: \"1,173\" may be");
}

TEST(Sequence, ReadsWhatTheOeisKeeps) {
  for (const char* text :
       {"A999999 ,100,101,-102,103,\n", "# stripped\nA999999 ,100,101,-102,103,",
        "%S A999999 100,101,\n%T A999999 -102,\n%U A999999 103", "%S 100,101,\n%T -102,103",
        "Search: id:a999999\n\n%I A999999 #7\n%S A999999 100,101,\n%T A999999 -102,103\n%N A999999 "
        "Has 2 parts.\n"}) {
    EXPECT_THAT(parse_sequence(text).terms, testing::ElementsAre(100, 101, -102, 103)) << text;
  }
  EXPECT_EQ(parse_sequence("%S A1 5,6\n%O A1 -2,1").first_index, -2);
  EXPECT_REFUSED(parse_sequence("A1 ,1,2,\nA2 ,3,4,", "f"), InputError, "f:2: A2 follows A1");
  EXPECT_REFUSED(parse_sequence("%S A1 1,2,\n3,4", "f"), InputError, "f:2: these terms have no");
  EXPECT_REFUSED(parse_sequence("%S A1 1,2\n%V A1 1,-2", "f"), InputError, "f:2: this old entry");
}

TEST(Sequence, TakesNoBreakSpacesUnlessTheyMayMarkThousands) {
  EXPECT_THAT(parse_sequence("1,\u00a0200,\u00a0300").terms, testing::ElementsAre(1, 200, 300));
  EXPECT_THAT(parse_sequence("1\u00a020\u00a0300\u00a0").terms, testing::ElementsAre(1, 20, 300));
  EXPECT_REFUSED(parse_sequence("441, 1\u00a0173", "f"), InputError, "may be one number");
}

TEST(Sequence, CountsALongLineAgainstTheMemoryAllowed) {
  std::string ones;
  for (int term = 0; term < 100'000; ++term) ones += "1,";
  EXPECT_REFUSED_FOR(parse_sequence(ones, "f", {.max_memory = 3 << 20}), LimitError,
                     Cause::kMemory);
}

}  // namespace
}  // namespace accrue::recurrence
