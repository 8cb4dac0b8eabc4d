// The same range counts by sdsl's Huffman-shaped wavelet tree.

#include <benchmark/benchmark.h>

#include <chrono>
#include <sdsl/construct.hpp>
#include <sdsl/wt_huff.hpp>

#include "workload.hpp"

namespace accrue::count {
namespace {

void wt_huff(benchmark::State& state) {
  Workload work(state);
  const auto sequence = work.sequence<sdsl::int_vector<8>>();
  sdsl::wt_huff<> tree;
  const auto start = std::chrono::steady_clock::now();
  sdsl::construct_im(tree, sequence);
  const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - start;
  while (state.KeepRunning()) {
    std::ranges::transform(work.queries, work.answers.begin(), [&](const Query& query) {
      return tree.rank(query.end, query.symbol) - tree.rank(query.begin, query.symbol);
    });
  }
  work.report(state, sdsl::size_in_bytes(tree));
  state.counters["build_ms"] = took.count();
}

BENCHMARK(wt_huff)->Apply(usual_sizes)->Iterations(2);

}  // namespace
}  // namespace accrue::count

BENCHMARK_MAIN();
