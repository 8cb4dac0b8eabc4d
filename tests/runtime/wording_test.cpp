#include "runtime/wording.hpp"

#include <gtest/gtest.h>

namespace accrue::runtime {
namespace {

TEST(Wording, QuotingShowsWhatCannotBeSeen) {
  EXPECT_EQ(runtime::quoted("합\x1b\xff\xc2\xa0"), R"("합\x1b\xff\xa0")");
  EXPECT_EQ(printable("\\\"\xe2\x80\x8b"), R"(\"\u200b)");
  EXPECT_EQ(printable("\xe2\x80!\xed\xa0\x80\xc0\x80\xf8\x80\x80\x80\x80\xf0"),
            R"(\xe2\x80!\xed\xa0\x80\xc0\x80\xf8\x80\x80\x80\x80\xf0)");
  EXPECT_EQ(runtime::quoted(std::string(100, 'a')), '"' + std::string(60, 'a') + "...\"");
}

TEST(Wording, NumbersAreShownForPeople) {
  EXPECT_EQ(format_size(3 << 19), "1.5 MB");
  EXPECT_EQ(with_commas(1234567), "1,234,567");
}

}  // namespace
}  // namespace accrue::runtime
