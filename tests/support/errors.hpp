#pragma once

#include <gmock/gmock.h>

#include "accrue/error.hpp"

/// Expects `expression` to throw an `ErrorType` whose message holds `text`.
#define EXPECT_REFUSED(expression, ErrorType, text)   \
  EXPECT_THAT([&] { static_cast<void>(expression); }, \
              testing::ThrowsMessage<ErrorType>(testing::HasSubstr(text)))

/// Expects `expression` to throw an `ErrorType` with that `accrue::Cause`.
#define EXPECT_REFUSED_FOR(expression, ErrorType, why) \
  EXPECT_THAT([&] { static_cast<void>(expression); },  \
              testing::Throws<ErrorType>(testing::Property(&accrue::Error::cause, why)))
