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

TEST(Text, QuotingShowsWhatCannotBeSeen) {
  EXPECT_EQ(io::quoted("합\x1b\xff\xc2\xa0"), R"("합\x1b\xff\u00A0")");
  EXPECT_EQ(io::quoted(std::string(100, 'a')), '"' + std::string(60, 'a') + "...\"");
}

TEST(Text, MarkupStaysText) { EXPECT_EQ(escape_xml("<a&\"\x01"), "&lt;a&amp;&quot;\\x01"); }

TEST(Text, NumbersAreShownForPeople) {
  EXPECT_EQ(format_size(3 << 19), "1.5 MB");
  EXPECT_EQ(with_commas(1234567), "1,234,567");
}

}  // namespace
}  // namespace accrue::io
