// The job that accrue and sdsl are both given: uniform symbols and a million random ranges.
#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "accrue/count/index.hpp"
#include "runtime/random.hpp"

namespace accrue::count {

/// A benchmark's arguments are the distinct symbols and the length in millions.
struct Workload {
  explicit Workload(const benchmark::State& state)
      : distinct(state.range(0)), length(state.range(1) * 1'000'000) {
    runtime::Random random(1);
    for (Query& query : queries) {
      const std::uint64_t a = random.below(length + 1);
      const std::uint64_t b = random.below(length + 1);
      query = {static_cast<Symbol>(random.below(distinct)), std::min(a, b), std::max(a, b)};
    }
  }

  template <class Sequence>
  [[nodiscard]] Sequence sequence() const {
    runtime::Random random(2);
    Sequence symbols(length, 0);
    for (std::uint64_t i = 0; i < length; ++i) symbols[i] = (random.bits() >> 32) * distinct >> 32;
    return symbols;
  }

  /// The label is a digest of the answers, by which two programs are seen to agree. With a
  /// million queries, milliseconds an iteration are nanoseconds a query.
  void report(benchmark::State& state, std::uint64_t index_bytes) const {
    std::uint64_t digest = 0;
    for (const std::uint64_t answer : answers) digest = digest * 1'000'003 + answer;
    state.SetLabel(std::to_string(digest));
    state.counters["bits"] = 8.0 * static_cast<double>(index_bytes) / static_cast<double>(length);
  }

  std::uint64_t distinct;
  std::uint64_t length;
  std::vector<Query> queries = std::vector<Query>(1'000'000);
  std::vector<std::uint64_t> answers = std::vector<std::uint64_t>(queries.size());
};

inline void usual_sizes(benchmark::internal::Benchmark* benchmark) {
  benchmark->ArgsProduct({{4, 26, 256}, {100}})->Args({4, 1000});
  benchmark->Unit(benchmark::kMillisecond)->UseRealTime();
}

}  // namespace accrue::count
