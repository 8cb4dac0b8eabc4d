#pragma once

#include <string>
#include <string_view>

#include "runtime/random.hpp"

namespace accrue::test {

/// Mostly C and G, so that CpG pairs lie across every border, with every other kind of letter.
inline std::string random_letters(std::size_t length, runtime::Random& random) {
  constexpr std::string_view kLetters = "CGCGCGCGcgcgcgAATTatNnUuRYKMBVDHSWrykx*-";
  std::string letters(length, '\0');
  for (char& letter : letters) letter = kLetters[random.below(kLetters.size())];
  return letters;
}

inline std::string fasta_record(std::string_view header, std::string_view letters,
                                std::size_t width = 60) {
  std::string text = '>' + std::string(header) + '\n';
  for (std::size_t i = 0; i < letters.size(); i += width) {
    text.append(letters.substr(i, width)) += '\n';
  }
  return text;
}

/// What follows the first line.
inline std::string without_heading(const std::string& table) {
  return table.substr(table.find('\n') + 1);
}

}  // namespace accrue::test
