// Range counts on one thread. The environment variable SIMD names a target other than the best.

#include <benchmark/benchmark.h>

#include <cstdlib>
#include <optional>

#include "accrue/count/index.hpp"
#include "workload.hpp"

namespace accrue::count {
namespace {

Execution one_thread() {
  const char* target = std::getenv("SIMD");
  return {.threads = 1, .simd = target != nullptr ? target : ""};
}

template <class Use>
void with_sequence(const Workload& work, Use use) {
  if (work.distinct <= 256) return use(work.sequence<std::string>());
  use(work.sequence<std::vector<Symbol>>());
}

Index index_for(const Workload& work) {
  std::optional<Index> index;
  with_sequence(work, [&](const auto& sequence) { index.emplace(sequence, one_thread()); });
  return *index;
}

void build(benchmark::State& state) {
  with_sequence(Workload(state), [&](const auto& sequence) {
    while (state.KeepRunning()) benchmark::DoNotOptimize(Index(sequence, one_thread()));
  });
}

void batch(benchmark::State& state) {
  Workload work(state);
  const Index index = index_for(work);
  while (state.KeepRunning()) index.count(work.queries, work.answers, one_thread());
  work.report(state, index.memory_size());
}

void single(benchmark::State& state) {
  Workload work(state);
  const Index index = index_for(work);
  while (state.KeepRunning()) {
    std::ranges::transform(work.queries, work.answers.begin(), [&](const Query& query) {
      return index.count(query.symbol, query.begin, query.end);
    });
  }
  work.report(state, index.memory_size());
}

void all_sizes(benchmark::internal::Benchmark* benchmark) {
  benchmark->Apply(usual_sizes)->Args({1'000'000, 100});
}

BENCHMARK(build)->Apply(all_sizes)->Iterations(2);
BENCHMARK(batch)->Apply(all_sizes)->Iterations(20);
BENCHMARK(single)->Apply(all_sizes)->Iterations(5);

}  // namespace
}  // namespace accrue::count

BENCHMARK_MAIN();
