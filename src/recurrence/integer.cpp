#include "accrue/recurrence/integer.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "accrue/error.hpp"
#include "recurrence/words.hpp"

namespace accrue::recurrence {
namespace {

/// Any word of the number's endless two's complement.
std::uint64_t word_at(const Integer& number, std::size_t index) {
  std::uint64_t word = number.is_negative() ? UINT64_MAX : 0;
  const auto rest = number.bytes().subspan(std::min(8 * index, number.bytes().size()));
  std::memcpy(&word, rest.data(), std::min(rest.size(), sizeof word));
  return word;
}

}  // namespace

Integer Integer::from_word(std::uint64_t word, bool is_negative) {
  return from_words(std::array<std::uint64_t, 2>{word, is_negative ? UINT64_MAX : 0});
}

Integer Integer::from_bytes(std::span<const std::byte> bytes) {
  // The highest byte is needless while it only repeats the sign of those below.
  std::size_t size = bytes.size();
  for (; size > 0; --size) {
    const bool is_rest_negative = size > 1 && bytes[size - 2] >= std::byte{0x80};
    if (bytes[size - 1] != (is_rest_negative ? std::byte{0xff} : std::byte{0})) break;
  }
  Integer number;
  if (size > 0) number.bytes_.assign(reinterpret_cast<const char*>(bytes.data()), size);
  return number;
}

std::uint64_t Integer::modulo(std::uint64_t modulus) const {
  if (modulus == 0) throw InputError("the modulus cannot be 0");
  // Above the words stands the sign, which is worth -1.
  __uint128_t remainder = is_negative() ? modulus - 1 : 0;
  for (std::size_t index = (bytes_.size() + 7) / 8; index-- > 0;) {
    remainder = (remainder << 64 | word_at(*this, index)) % modulus;
  }
  return static_cast<std::uint64_t>(remainder);
}

std::vector<std::uint64_t> words_of(const Integer& number) {
  std::vector<std::uint64_t> words(number.bytes().size() / 8 + 1);
  for (std::size_t index = 0; index < words.size(); ++index) words[index] = word_at(number, index);
  return words;
}

}  // namespace accrue::recurrence
