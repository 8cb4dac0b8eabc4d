#include "accrue/count/index.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <type_traits>
#include <utility>

#include "accrue/error.hpp"
#include "count/ranges.hpp"
#include "count/symbols/alphabet.hpp"
#include "count/symbols/index_data.hpp"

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

/// Enough queries to hide the start of each level's pass, and few enough for the L2 cache.
constexpr std::size_t kQueriesPerPass = 4096;
/// Enough work to be worth a thread.
constexpr std::size_t kQueriesPerTask = 16 * kQueriesPerPass;

template <class Element>
IndexData build_alone(std::span<const Element> sequence, const Execution& execution) {
  runtime::Job job(execution, "building this index");
  return IndexData::build(sequence, job);
}

/// Kept apart from the usual case, which then needs no registers saved.
[[gnu::noinline]] std::uint64_t count_any(const Alphabet& alphabet, const WaveletMatrix& codes,
                                          Symbol symbol, std::uint64_t begin, std::uint64_t end) {
  const std::uint64_t code = alphabet.code(symbol);
  const std::uint64_t found = code == Alphabet::kAbsent ? 0 : codes.count(code, begin, end);
  alphabet.require_unchanged();
  return found;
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

Index::Index(Data data) : data_(std::make_shared<const Data>(std::move(data))) {}

Index::Index(std::string_view bytes, const Execution& execution)
    : Index(Data{build_alone<char>(bytes, execution)}) {}

Index::Index(std::u32string_view code_points, const Execution& execution)
    : Index(Data{build_alone<char32_t>(code_points, execution)}) {}

Index::Index(std::span<const Symbol> symbols, const Execution& execution)
    : Index(Data{build_alone(symbols, execution)}) {}

std::uint64_t Index::size() const { return data_->codes.size(); }

std::uint64_t Index::alphabet_size() const { return data_->alphabet.size(); }

std::uint64_t Index::memory_size() const {
  std::uint64_t bytes = sizeof(IndexData);
  for (const Section& section : data_->sections()) bytes += section.size();
  return bytes;
}

std::uint64_t Index::count(Symbol symbol, std::uint64_t begin, std::uint64_t end) const {
  require_range(begin, end, size());
  const IndexData& data = *data_;
  data.codes.prefetch(begin);
  data.codes.prefetch(end);
  if (symbol > UINT8_MAX || data.alphabet.is_saved()) [[unlikely]] {
    return count_any(data.alphabet, data.codes, symbol, begin, end);
  }
  const std::uint64_t code = data.alphabet.code(symbol);
  return code == Alphabet::kAbsent ? 0 : data.codes.count(code, begin, end);
}

void Index::count(std::span<const Query> queries, std::span<std::uint64_t> answers,
                  const Execution& execution) const {
  require_room_for_answers(queries.size(), answers.size());
  const runtime::Job job(execution, "counting");
  const DigitKernels& kernels = digit_kernels(execution);
  const IndexData& data = *data_;
  const auto answer = [&](std::size_t task, unsigned /*worker*/) {
    job.stop_if_cancelled();
    const std::size_t end = std::min((task + 1) * kQueriesPerTask, queries.size());
    std::vector<Query> room;
    for (std::size_t first = task * kQueriesPerTask; first < end; first += room.size()) {
      room.resize(std::min(kQueriesPerPass, end - first));
      kernels.count_all(data.codes.levels(), data.alphabet, queries.subspan(first, room.size()),
                        room, &answers[first]);
    }
  };
  const std::size_t tasks = (queries.size() + kQueriesPerTask - 1) / kQueriesPerTask;
  // Starting threads takes longer than a few tasks do.
  if (tasks > 4) {
    job.workers().for_each(tasks, answer);
  } else {
    for (std::size_t task = 0; task < tasks; ++task) answer(task, 0);
  }
  data.alphabet.require_unchanged();
}

std::vector<SymbolCount> Index::counts(std::uint64_t begin, std::uint64_t end) const {
  require_range(begin, end, size());
  std::vector<SymbolCount> found = data_->codes.counts(begin, end);
  for (SymbolCount& entry : found) entry.symbol = data_->alphabet.symbol(entry.symbol);
  data_->alphabet.require_unchanged();
  return found;
}

Symbol Index::at(std::uint64_t position) const {
  if (position >= size()) {
    throw InputError(fmt::format("there is no position {} in {} symbols", position, size()));
  }
  const Symbol symbol = data_->alphabet.symbol(data_->codes.at(position));
  data_->alphabet.require_unchanged();
  return symbol;
}

}  // namespace accrue::count
