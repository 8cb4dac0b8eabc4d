// An Integer as words of two's complement, lowest first.
#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "accrue/recurrence/integer.hpp"

namespace accrue::recurrence {

static_assert(std::endian::native == std::endian::little, "words are read as their bytes");

[[nodiscard]] inline Integer from_words(std::span<const std::uint64_t> words) {
  return Integer::from_bytes(std::as_bytes(words));
}

/// At least one.
[[nodiscard]] std::vector<std::uint64_t> words_of(const Integer& number);

}  // namespace accrue::recurrence
