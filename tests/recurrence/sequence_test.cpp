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

}  // namespace
}  // namespace accrue::recurrence
