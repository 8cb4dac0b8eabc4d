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

constexpr std::string_view kIndexing = "building this index";

/// Kept apart from the usual case, which then needs no registers saved.
[[gnu::noinline]] std::uint64_t count_any(const Alphabet& alphabet, const WaveletMatrix& codes,
                                          Symbol symbol, std::uint64_t begin, std::uint64_t end) {
  const std::uint64_t code = alphabet.code(symbol);
  const std::uint64_t found = code == Alphabet::kAbsent ? 0 : codes.count(code, begin, end);
  alphabet.require_unchanged();
  return found;
}

}  // namespace

Index::Index(std::shared_ptr<const Parts> parts) : parts_(std::move(parts)) {}

Index::Index(std::string_view bytes, const Execution& execution) {
  runtime::Job job(execution, kIndexing);
  parts_ = Parts::build<char>(bytes, job);
}

Index::Index(std::u32string_view code_points, const Execution& execution) {
  runtime::Job job(execution, kIndexing);
  parts_ = Parts::build<char32_t>(code_points, job);
}

Index::Index(std::span<const Symbol> symbols, const Execution& execution) {
  runtime::Job job(execution, kIndexing);
  parts_ = Parts::build(symbols, job);
}

std::uint64_t Index::size() const { return parts_->codes.size(); }

std::uint64_t Index::alphabet_size() const { return parts_->alphabet.size(); }

std::uint64_t Index::memory_size() const {
  std::uint64_t bytes = sizeof(Parts);
  for (const Section& section : parts_->sections()) bytes += section.size();
  return bytes;
}

std::uint64_t Index::count(Symbol symbol, std::uint64_t begin, std::uint64_t end) const {
  require_range(begin, end, size());
  const Parts& parts = *parts_;
  parts.codes.prefetch(begin);
  parts.codes.prefetch(end);
  if (symbol > UINT8_MAX || parts.alphabet.is_saved()) [[unlikely]] {
    return count_any(parts.alphabet, parts.codes, symbol, begin, end);
  }
  const std::uint64_t code = parts.alphabet.code(symbol);
  return code == Alphabet::kAbsent ? 0 : parts.codes.count(code, begin, end);
}

void Index::count(std::span<const Query> queries, std::span<std::uint64_t> answers,
                  const Execution& execution) const {
  require_room_for_answers(queries.size(), answers.size());
  const runtime::Job job(execution, "counting");
  const DigitKernels& kernels = digit_kernels(execution);
  const Parts& parts = *parts_;
  const auto answer = [&](std::size_t task, unsigned /*worker*/) {
    job.stop_if_cancelled();
    const std::size_t end = std::min((task + 1) * kQueriesPerTask, queries.size());
    std::vector<Query> room;
    for (std::size_t first = task * kQueriesPerTask; first < end; first += room.size()) {
      room.resize(std::min(kQueriesPerPass, end - first));
      kernels.count_all(parts.codes.levels(), parts.alphabet, queries.subspan(first, room.size()),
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
  parts.alphabet.require_unchanged();
}

std::vector<SymbolCount> Index::counts(std::uint64_t begin, std::uint64_t end) const {
  require_range(begin, end, size());
  std::vector<SymbolCount> found = parts_->codes.counts(begin, end);
  for (SymbolCount& entry : found) entry.symbol = parts_->alphabet.symbol(entry.symbol);
  parts_->alphabet.require_unchanged();
  return found;
}

Symbol Index::at(std::uint64_t position) const {
  if (position >= size()) {
    throw InputError(fmt::format("there is no position {} in {} symbols", position, size()));
  }
  const Symbol symbol = parts_->alphabet.symbol(parts_->codes.at(position));
  parts_->alphabet.require_unchanged();
  return symbol;
}

}  // namespace accrue::count
