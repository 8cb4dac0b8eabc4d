#include "count/ranges.hpp"

#include <fmt/format.h>

#include "accrue/error.hpp"

namespace accrue::count {

void throw_bad_range(std::uint64_t begin, std::uint64_t end, std::uint64_t length) {
  if (begin > end) throw InputError(fmt::format("the range [{}, {}) is reversed", begin, end));
  throw InputError(fmt::format("the range [{}, {}) runs past the length, {}", begin, end, length));
}

void require_room_for_answers(std::size_t queries, std::size_t answers) {
  if (queries != answers) {
    throw InputError(fmt::format("{} queries need as many answers, not {}", queries, answers));
  }
}

}  // namespace accrue::count
