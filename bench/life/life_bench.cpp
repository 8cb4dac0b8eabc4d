// Cell updates a second of each stepper, on rules that keep a torus about a third full.

#include <benchmark/benchmark.h>

#include <array>
#include <string>

#include "life/engine.hpp"

namespace {

using accrue::life::Engine;

constexpr std::int64_t kSide = 2048;
constexpr std::array kRules{
    "R1,C0,M0,S2..4,B3..4,NM",
    "R2,C0,M1,S7..12,B7..9,NM",
    "R5,C0,M1,S34..58,B28..45,NM",
    "R10,C0,M1,S123..212,B100..170,NM",
    "R50,C0,M1,S1500..5100,B1500..3500,NM",
    "R5,C0,M1,S27..47,B22..36,NC",
    "R5,C0,M1,S17..29,B14..23,NN",
    "R5,C4,M1,S20..58,B10..25,NM",
};

void step(benchmark::State& state) {
  const accrue::life::Rule rule(kRules.at(state.range(0)) + (":T" + std::to_string(kSide)));
  const bool is_sliced = state.range(1) == 1;
  accrue::life::Pattern pattern = accrue::life::soup(rule.grid(), 0.5, 1);
  Engine engine(rule, {.threads = static_cast<unsigned>(state.range(2))},
                is_sliced ? Engine::Choice::kSliced : Engine::Choice::kSparse);
  const std::uint64_t burst = is_sliced ? 256 : 8;
  std::uint64_t generation = 0;
  while (state.KeepRunning()) engine.run(planes_of(pattern), generation, generation + burst);
  state.SetItemsProcessed(static_cast<std::int64_t>(generation) * kSide * kSide);
  state.SetLabel(rule.text());
}

BENCHMARK(step)
    ->ArgNames({"rule", "sliced", "threads"})
    ->ArgsProduct({benchmark::CreateDenseRange(0, kRules.size() - 1, 1), {1, 0}, {1, 2}})
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();

}  // namespace

BENCHMARK_MAIN();
