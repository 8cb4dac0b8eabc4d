#include "accrue/count/index.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "accrue/error.hpp"
#include "count/ranges.hpp"
#include "count/symbols/index_parts.hpp"

namespace accrue::count {
namespace {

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
