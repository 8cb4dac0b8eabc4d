#pragma once

#include <gmock/gmock.h>

#include "accrue/error.hpp"

/// Expects `expression` to throw an `ErrorType` whose message holds `text`.
#define EXPECT_REFUSED(expression, ErrorType, text)   \
  EXPECT_THAT([&] { static_cast<void>(expression); }, \
              testing::ThrowsMessage<ErrorType>(testing::HasSubstr(text)))
