// The plain counter: reads FASTA, a sequence on each line, and prints how often each word of three
// letters occurs.

#include <array>
#include <cstdint>
#include <iostream>
#include <string>
#include <string_view>

int main() {
  std::ios::sync_with_stdio(false);
  std::array<int, 256> codes{};
  for (int at = 0; at < 8; ++at) codes["ACGTacgt"[at]] = 1 + at % 4;
  std::array<std::uint64_t, 64> counts{};
  for (std::string line; std::getline(std::cin, line);) {
    if (line.starts_with('>')) continue;
    int word = 0;
    int run = 0;
    for (const unsigned char letter : line) {
      run = codes[letter] == 0 ? 0 : run + 1;
      word = (4 * word + (codes[letter] + 3) % 4) % 64;
      if (run >= 3) ++counts[word];
    }
  }
  for (const std::uint64_t& count : counts)
    std::cout << count << (&count == &counts.back() ? '\n' : '\t');
}
