#pragma once

#include <array>
#include <cctype>
#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>

#include "accrue/count/genome.hpp"

namespace accrue::naive {

inline std::string upper_case(std::string_view letters) {
  std::string upper(letters);
  for (char& letter : upper) letter = static_cast<char>(std::toupper(letter));
  return upper;
}

/// Counts by looking at every letter.
inline count::Composition composition(std::string_view letters) {
  count::Composition found;
  for (std::size_t i = 0; i < letters.size(); ++i) {
    switch (std::toupper(letters[i])) {
      case 'A': ++found.a; break;
      case 'C': ++found.c; break;
      case 'G': ++found.g; break;
      case 'T':
      case 'U': ++found.t; break;
      case 'N': ++found.n; break;
      default: ++found.other;
    }
    if (std::islower(letters[i]) != 0) ++found.lower_case;
    if (i > 0 && std::toupper(letters[i - 1]) == 'C' && std::toupper(letters[i]) == 'G') {
      ++found.cpg;
    }
  }
  return found;
}

inline std::string reverse_complement(std::string_view letters) {
  const std::string_view pairs = "ATCGRYKMBVDHUAatcgrykmbvdhua";
  std::string other(letters.rbegin(), letters.rend());
  for (char& letter : other) {
    if (const auto place = pairs.find(letter); place < pairs.size()) letter = pairs[place ^ 1];
  }
  return other;
}

inline std::uint64_t matches(std::string_view text, std::string_view pattern) {
  std::uint64_t found = 0;
  for (std::size_t i = 0; i < text.size(); ++i)
    found += text.substr(i).starts_with(pattern) ? 1 : 0;
  return found;
}

inline std::string six_decimals(double number) {
  std::array<char, 64> text{};
  std::snprintf(text.data(), text.size(), "%.6f", number);
  return text.data();
}

/// The columns of `count bases` from `length` on, each after a tab.
inline std::string bases_columns(std::string_view letters) {
  const auto [a, c, g, t, n, other, cpg, lower_case] = composition(letters);
  const auto whole = [](std::uint64_t number) { return '\t' + std::to_string(number); };
  const auto ratio = [](double above, double below) {
    return '\t' + (below == 0 ? "NA" : six_decimals(above / below));
  };
  return whole(letters.size()) + whole(a) + whole(c) + whole(g) + whole(t) + whole(n) +
         whole(other) + ratio(c + g, a + c + g + t) + ratio(static_cast<double>(g) - c, g + c) +
         whole(cpg) + ratio(cpg * (a + c + g + t), c * g) + ratio(lower_case, letters.size());
}

/// The columns that `count nuc` adds to a record, each after a tab.
inline std::string nuc_columns(std::string_view letters) {
  const auto [a, c, g, t, n, other, cpg, lower_case] = composition(letters);
  const float length = letters.size();
  std::string row = '\t' + six_decimals((a + t) / length) + '\t' + six_decimals((c + g) / length);
  for (const std::uint64_t number : {a, c, g, t, n, other, std::uint64_t{letters.size()}}) {
    row += '\t' + std::to_string(number);
  }
  return row;
}

}  // namespace accrue::naive
