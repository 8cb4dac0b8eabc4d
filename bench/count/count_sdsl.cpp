// The same range counts by sdsl's Huffman-shaped wavelet tree.

#include <benchmark/benchmark.h>

#include <chrono>
#include <sdsl/construct.hpp>
#include <sdsl/wt_huff.hpp>

#include "workload.hpp"

namespace accrue::count {
namespace {

template <class Tree, class Sequence>
void count_with(benchmark::State& state) {
  Workload work(state);
  const auto sequence = work.sequence<Sequence>();
  Tree tree;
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

void wt_huff(benchmark::State& state) {
  if (state.range(0) <= 256) return count_with<sdsl::wt_huff<>, sdsl::int_vector<8>>(state);
  count_with<sdsl::wt_huff<sdsl::bit_vector, sdsl::bit_vector::rank_1_type,
                           sdsl::bit_vector::select_1_type, sdsl::bit_vector::select_0_type,
                           sdsl::int_tree<>>,
             sdsl::int_vector<>>(state);
}

BENCHMARK(wt_huff)->Apply(usual_sizes)->Iterations(2);

}  // namespace
}  // namespace accrue::count

BENCHMARK_MAIN();
