// Writes a FASTA file with a sequence of each length given: chr1, chr2, ... As in an assembly,
// about half of it is in lower-case runs, and a twentieth is in runs of N.

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <span>
#include <string>

#include "runtime/random.hpp"

namespace {

constexpr std::size_t kLineLength = 60;

void add_run(std::string& letters, std::uint64_t most, accrue::runtime::Random& random) {
  if (random.below(5000) == 0) {
    letters.append(std::min(most, 1 + random.below(160'000)), 'N');
    return;
  }
  const char* bases = random.below(2) == 0 ? "ACGT" : "acgt";
  for (auto left = std::min(most, 1 + random.below(600)); left > 0; --left) {
    letters += bases[random.bits() % 4];
  }
}

void write_sequence(std::uint64_t length, accrue::runtime::Random& random) {
  std::string letters;
  while (length > 0) {
    while (letters.size() < std::min<std::uint64_t>(length, 1 << 20)) {
      add_run(letters, length - letters.size(), random);
    }
    std::string lines;
    std::size_t done = 0;
    while (done + kLineLength <= letters.size() || (letters.size() == length && done < length)) {
      lines.append(letters, done, kLineLength) += '\n';
      done = std::min(done + kLineLength, letters.size());
    }
    std::cout << lines;
    letters.erase(0, done);
    length -= done;
  }
}

}  // namespace

int main(int argc, char** argv) {
  accrue::runtime::Random random(1);
  int number = 0;
  for (const char* length : std::span(argv + 1, argv + argc)) {
    std::cout << ">chr" << ++number << '\n';
    write_sequence(std::stoull(length), random);
  }
  return std::cout.flush() ? 0 : 1;
}
