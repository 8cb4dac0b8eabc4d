#include "io/text.hpp"

#include <gtest/gtest.h>

namespace accrue::io {
namespace {

TEST(Text, ANumberMustBeWholeAndFit) {
  EXPECT_EQ(parse_number<int>("-12"), -12);
  for (const char* bad : {"", "1e1", "5.9", "4x", " 4", "99999999999"}) {
    EXPECT_EQ(parse_number<int>(bad), std::nullopt) << bad;
  }
}

TEST(Text, SplitKeepsEmptyPieces) {
  EXPECT_EQ(split("a,,b,", ','), (std::vector<std::string_view>{"a", "", "b", ""}));
}

TEST(Text, MarkupStaysText) { EXPECT_EQ(escape_xml("<a&\"\x01"), "&lt;a&amp;&quot;\\x01"); }

}  // namespace
}  // namespace accrue::io
