#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <cstdint>

#include "accrue/error.hpp"

namespace accrue::count {

[[noreturn, gnu::noinline]] inline void throw_bad_range(std::uint64_t begin, std::uint64_t end,
                                                        std::uint64_t length) {
  if (begin > end) throw InputError(fmt::format("the range [{}, {}) is reversed", begin, end));
  throw InputError(fmt::format("the range [{}, {}) runs past the length, {}", begin, end, length));
}

/// Throws InputError unless [begin, end) lies in a sequence of `length` symbols.
inline void require_range(std::uint64_t begin, std::uint64_t end, std::uint64_t length) {
  if (begin > end || end > length) [[unlikely]] {
    throw_bad_range(begin, end, length);
  }
}

/// Throws InputError unless the two sizes are equal.
inline void require_room_for_answers(std::size_t queries, std::size_t answers) {
  if (queries == answers) return;
  throw InputError(fmt::format("{} queries need as many answers, not {}", queries, answers));
}

}  // namespace accrue::count
