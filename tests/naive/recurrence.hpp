#pragma once

// Linear recurrences, one term at a time and by trying every signature.

#include <cstddef>
#include <cstdint>
#include <vector>

namespace accrue::naive {

/// `terms`, extended to `count` of them.
inline std::vector<std::uint64_t> extend_modulo(const std::vector<std::uint64_t>& signature,
                                                std::vector<std::uint64_t> terms, std::size_t count,
                                                std::uint64_t modulus) {
  while (terms.size() < count) {
    __uint128_t sum = 0;
    for (std::size_t back = 1; back <= signature.size(); ++back) {
      sum = (sum + __uint128_t{signature[back - 1]} * terms[terms.size() - back]) % modulus;
    }
    terms.push_back(static_cast<std::uint64_t>(sum));
  }
  return terms;
}

/// The fewest initial terms after which some signature of that length gives the rest.
inline std::size_t linear_complexity(const std::vector<std::uint64_t>& terms, std::uint64_t prime) {
  for (std::size_t length = 0;; ++length) {
    const std::vector<std::uint64_t> initial(terms.data(), terms.data() + length);
    std::vector<std::uint64_t> signature(length);
    for (bool wrapped = false; !wrapped;) {
      if (extend_modulo(signature, initial, terms.size(), prime) == terms) return length;
      std::size_t place = 0;
      while (place < length && ++signature[place] == prime) signature[place++] = 0;
      wrapped = place == length;
    }
  }
}

}  // namespace accrue::naive
