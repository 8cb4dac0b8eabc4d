#pragma once

// Words and CpG islands, letter by letter.

#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "naive/bases.hpp"

namespace accrue::naive {

inline void add_words(std::string_view letters, std::size_t k, bool canonical,
                      std::map<std::string, std::uint64_t>& counts) {
  for (std::size_t at = 0; at + k <= letters.size(); ++at) {
    const std::string word = upper_case(letters.substr(at, k));
    if (word.find_first_not_of("ACGT") != std::string::npos) continue;
    ++counts[canonical ? std::min(word, reverse_complement(word)) : word];
  }
}

/// The begin and the end of each.
inline std::vector<std::pair<std::size_t, std::size_t>> islands(std::string_view any_case) {
  const std::string letters = upper_case(any_case);
  std::vector<std::pair<std::size_t, std::size_t>> found;
  for (std::size_t begin = letters.find("CG"); begin != std::string::npos;) {
    std::size_t end = begin + 2;
    int best = 17;
    int score = best;
    for (std::size_t at = begin + 1; at < letters.size() && score > 0; ++at) {
      score += letters.compare(at, 2, "CG") == 0 ? 17 : -1;
      if (score > best) best = score, end = at + 2;
    }
    const count::Composition in = composition(std::string_view(letters).substr(begin, end - begin));
    if (end - begin > 200 && 2 * (in.c + in.g) > end - begin &&
        10 * in.cpg * (end - begin) > 6 * in.c * in.g) {
      found.emplace_back(begin, end);
    }
    begin = letters.find("CG", end);
  }
  return found;
}

}  // namespace accrue::naive
