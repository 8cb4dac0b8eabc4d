// A saved index whose checksums are put right, so that what lies behind them is reached.
// The files in tests/count/data are good seeds.

#include <algorithm>
#include <cstring>
#include <string>
#include <tuple>

#include "accrue/count/genome.hpp"
#include "accrue/count/text.hpp"
#include "count/storage/saved_index.hpp"
#include "fuzz.hpp"

namespace accrue::count {
namespace {

constexpr std::size_t kContentOffset = 20;
constexpr std::size_t kBodySizeOffset = 24;

std::string resealed(std::string_view bytes) {
  constexpr std::size_t kBlock = SavedBody::kBlockBytes;
  const std::uint64_t body_size = bytes.size() / kLineBytes * kLineBytes;
  std::string body(bytes.substr(0, body_size));
  std::memcpy(&body[kBodySizeOffset], &body_size, sizeof body_size);
  std::string file = body;
  for (std::size_t block = 0; block * kBlock < body_size; ++block) {
    const std::uint64_t sum = block_checksum(body.substr(block * kBlock, kBlock), block);
    file.append(reinterpret_cast<const char*>(&sum), sizeof sum);
  }
  return file;
}

void explore(const Genome& genome) {
  for (std::size_t i = 0; i < genome.sequence_count(); ++i) {
    const Region region{i, genome.length(i) / 3, genome.length(i)};
    std::ignore = genome.find(genome.name(i));
    std::ignore = genome.composition(region);
    std::ignore = genome.bases(region, Strand::kReverse);
  }
}

void explore(const Text& text) {
  const Index& index = text.index();
  for (std::uint64_t i = 0; i < std::min<std::uint64_t>(index.size(), 200); i += 7) {
    const Query query{index.at(i), i, index.size()};
    std::uint64_t answer = 0;
    index.count({&query, 1}, {&answer, 1});
    std::ignore = index.rank(text.symbol(text.spelling(query.symbol)), i);
  }
  std::ignore = index.counts(0, index.size());
}

}  // namespace
}  // namespace accrue::count

void accrue::fuzz(std::string_view bytes, const Execution& execution) {
  if (bytes.size() < count::kLineBytes) return;
  const std::string file = count::resealed(bytes);
  if (file[count::kContentOffset] == static_cast<char>(count::IndexContent::kGenome)) {
    count::explore(count::Genome::parse(file, count::Naming::kFirstWord, execution));
  } else {
    count::explore(count::Text::parse(file, {}, execution));
  }
}
