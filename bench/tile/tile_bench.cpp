#include <benchmark/benchmark.h>

#include <string>

#include "accrue/tile/count.hpp"
#include "accrue/tile/strip.hpp"
#include "runtime/random.hpp"
#include "tile/sweep/board_sweep.hpp"

namespace accrue::tile {
namespace {

/// Finding and compiling the states of a square, with no counting.
void plan_square(benchmark::State& state, const char* tiles, std::uint64_t side) {
  const Cover cover({TileSet::parse(tiles), Board::rectangle(side, side)});
  Job job = tiling_job({.threads = 1});
  for ([[maybe_unused]] auto round : state) {
    const auto plan = narrowest_plan(cover, nullptr, job);
    benchmark::DoNotOptimize(BoardSweep(*plan, sizeof(Word), job).most_states());
  }
}

/// The additions alone, on the SIMD target that the argument numbers. An item is one state at one
/// cell.
void sweep_square(benchmark::State& state, const char* tiles, std::uint64_t side) {
  const std::string simd = simd_targets().at(state.range(0));
  state.SetLabel(simd);
  const Cover cover({TileSet::parse(tiles), Board::rectangle(side, side)});
  Job job = tiling_job({.threads = 1, .simd = simd});
  const auto plan = narrowest_plan(cover, nullptr, job);
  const BoardSweep sweep(*plan, sizeof(Word), job);
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(sweep.counts_after(plan->steps(), std::nullopt, job));
  }
  state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(plan->total_states()));
}

int last_target() { return static_cast<int>(simd_targets().size()) - 1; }

void prove_strip(benchmark::State& state, const char* tiles, std::uint64_t height) {
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(prove_recurrence(TileSet::parse(tiles), height, {}, {.threads = 1}));
  }
}

void jump_modulo(benchmark::State& state) {
  constexpr std::uint64_t kModulus = 1'000'000'007;
  runtime::Random random(1);
  recurrence::Recurrence rule;
  while (std::ssize(rule.signature) < state.range(0)) {
    rule.signature.emplace_back(random.below(kModulus));
    rule.initial.emplace_back(random.below(kModulus));
  }
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(nth_term_modulo(rule, UINT64_MAX, kModulus, {.threads = 1}));
  }
}

BENCHMARK_CAPTURE(plan_square, trominoes_12, "trominoes", 12);
BENCHMARK_CAPTURE(plan_square, tetrominoes_10, "tetrominoes", 10);
BENCHMARK_CAPTURE(sweep_square, trominoes_12, "trominoes", 12)->DenseRange(0, last_target());
BENCHMARK_CAPTURE(sweep_square, tetrominoes_12, "tetrominoes", 12)->DenseRange(0, last_target());
BENCHMARK_CAPTURE(prove_strip, trominoes_3, "trominoes", 3);
BENCHMARK_CAPTURE(prove_strip, tetrominoes_6, "tetrominoes", 6);
BENCHMARK(jump_modulo)->Arg(10)->Arg(1000)->Arg(10'000);

}  // namespace
}  // namespace accrue::tile

BENCHMARK_MAIN();
