#include "count/symbols/index_parts.hpp"

#include <type_traits>
#include <utility>

#include "count/symbols/distinct_symbols.hpp"

namespace accrue::count {
namespace {

template <class Code, class Element>
WaveletMatrix encode(std::span<const Element> sequence, const Alphabet& alphabet,
                     runtime::Job& job) {
  const WaveletMatrix::Source<Code> source = [&](std::uint64_t begin, std::span<Code> codes) {
    // In locals, since a byte that is stored could otherwise alias them.
    const Element* const symbols = sequence.data() + begin;
    const Alphabet& coder = alphabet;
    const std::size_t count = codes.size();
#pragma GCC unroll 8
    for (std::size_t i = 0; i < count; ++i) {
      codes[i] =
          static_cast<Code>(coder.code(static_cast<std::make_unsigned_t<Element>>(symbols[i])));
    }
  };
  return {sequence.size(), alphabet.size(), source, job};
}

template <class Element>
WaveletMatrix encode_narrowly(std::span<const Element> sequence, const Alphabet& alphabet,
                              runtime::Job& job) {
  if constexpr (sizeof(Element) > 1) {
    if (alphabet.size() > 1 << 16) return encode<std::uint32_t>(sequence, alphabet, job);
    if (alphabet.size() > 1 << 8) return encode<std::uint16_t>(sequence, alphabet, job);
  }
  return encode<std::uint8_t>(sequence, alphabet, job);
}

}  // namespace

template <class Element>
IndexData IndexData::build(std::span<const Element> sequence, runtime::Job& job,
                           std::string origin) {
  Alphabet alphabet(distinct_symbols(sequence, job), sequence.size());
  job.budget().acquire(3 * alphabet.size() * sizeof(Symbol));
  WaveletMatrix codes = encode_narrowly(sequence, alphabet, job);
  return {std::move(alphabet), std::move(codes), std::move(origin)};
}

template IndexData IndexData::build(std::span<const char>, runtime::Job&, std::string);
template IndexData IndexData::build(std::span<const char32_t>, runtime::Job&, std::string);
template IndexData IndexData::build(std::span<const Symbol>, runtime::Job&, std::string);

IndexData IndexData::open(SectionSource& file, const Execution& execution, std::string origin) {
  return {Alphabet(file), WaveletMatrix(file, execution), std::move(origin)};
}

std::vector<Section> IndexData::sections() const {
  std::vector<Section> all;
  alphabet.add_sections(all);
  codes.add_sections(all);
  return all;
}

}  // namespace accrue::count
