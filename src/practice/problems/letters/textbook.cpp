// Each letter has its running counts, and a query is the difference of two of them.

#include "practice/problems/letters/letters.hpp"

namespace accrue::practice::letters {

PrefixSum<std::uint32_t> running_counts(std::string_view text, char letter) {
  PrefixSum<std::uint32_t> counts;
  for (const char c : text) counts.push_back(c == letter ? 1 : 0);
  return counts;
}

std::vector<PrefixSum<std::uint32_t>> count_table(std::string_view text) {
  std::vector<PrefixSum<std::uint32_t>> table;
  for (char letter = 'a'; letter <= 'z'; ++letter) table.push_back(running_counts(text, letter));
  return table;
}

std::string textbook_output(const Case& given) {
  const auto table = count_table(given.text);
  std::string output;
  for (const auto& [letter, left, right] : given.queries) {
    // A Range leaves out its end, and a query does not.
    output += std::to_string(table[letter - 'a'].sum({left, right + 1})) + '\n';
  }
  return output;
}

}  // namespace accrue::practice::letters
