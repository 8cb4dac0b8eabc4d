// The same range counts by FlattenedBitvectors2L of pfBitvectors, for whoever has that library.
// Nothing here builds it: `compare` takes the path of the finished program from PFBITVECTORS_TIMER.

#include <benchmark/benchmark.h>

#if __has_include(<pfBitvectors/strings/FlattenedBitvectors2L.h>)
#include <pfBitvectors/strings/FlattenedBitvectors2L.h>

#include "workload.hpp"

namespace accrue::count {
namespace {

template <std::size_t kSymbols>
void count_flattened(benchmark::State& state) {
  Workload work(state);
  const auto sequence = work.sequence<std::vector<std::uint8_t>>();
  const seqan::pfb::FlattenedBitvectors2L<kSymbols, 64, 65536> string{
      std::span<const std::uint8_t>(sequence)};
  while (state.KeepRunning()) {
    std::ranges::transform(work.queries, work.answers.begin(), [&](const Query& query) {
      return string.rank(query.end, query.symbol) - string.rank(query.begin, query.symbol);
    });
  }
  work.report(state, 0);
}

void flattened(benchmark::State& state) {
  (state.range(0) == 4    ? count_flattened<4>
   : state.range(0) == 26 ? count_flattened<26>
                          : count_flattened<256>)(state);
}

BENCHMARK(flattened)->Apply(usual_sizes)->Iterations(5);

}  // namespace
}  // namespace accrue::count
#endif

BENCHMARK_MAIN();
