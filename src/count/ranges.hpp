#pragma once

#include <cstddef>
#include <cstdint>

namespace accrue::count {

[[noreturn]] void throw_bad_range(std::uint64_t begin, std::uint64_t end, std::uint64_t length);

/// Throws InputError unless [begin, end) lies in a sequence of `length` symbols.
inline void require_range(std::uint64_t begin, std::uint64_t end, std::uint64_t length) {
  if (begin > end || end > length) [[unlikely]] {
    throw_bad_range(begin, end, length);
  }
}

/// Throws InputError unless the two sizes are equal.
void require_room_for_answers(std::size_t queries, std::size_t answers);

}  // namespace accrue::count
