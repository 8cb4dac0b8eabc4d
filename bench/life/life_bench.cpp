// Cell updates a second of each stepper, on rules that keep a torus about a third full, and cells a
// second to and from an array; and the census of a long row of gliders.

#include <benchmark/benchmark.h>

#include <array>
#include <string>
#include <vector>

#include "accrue/life/census.hpp"
#include "accrue/life/files.hpp"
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
  const bool is_dense = state.range(1) == 1;
  accrue::life::Pattern pattern = accrue::life::soup(rule.grid(), 0.5, 1);
  Engine engine(plan_steps(rule), {.threads = static_cast<unsigned>(state.range(2))},
                is_dense ? Engine::Choice::kDense : Engine::Choice::kSparse);
  const std::uint64_t burst = is_dense ? 256 : 8;
  std::uint64_t generation = 0;
  while (state.KeepRunning()) engine.run(planes_of(pattern), generation, generation + burst);
  state.SetItemsProcessed(static_cast<std::int64_t>(generation) * kSide * kSide);
  state.SetLabel(rule.text());
}

BENCHMARK(step)
    ->ArgNames({"rule", "dense", "threads"})
    ->ArgsProduct({benchmark::CreateDenseRange(0, kRules.size() - 1, 1), {1, 0}, {1, 2}})
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();

void copy_cells(benchmark::State& state) {
  const accrue::life::Box box{-1000, -1000, kSide, kSide};
  std::vector<std::uint8_t> array(kSide * kSide);
  for (std::size_t i = 0; i < array.size(); ++i) array[i] = i * i / 7 % state.range(0);
  accrue::life::Pattern pattern;
  pattern.set_cells(box, array, kSide);
  while (state.KeepRunning()) {
    state.range(1) == 1 ? pattern.set_cells(box, array, kSide)
                        : pattern.get_cells(box, array, kSide);
  }
  state.SetItemsProcessed(state.iterations() * kSide * kSide);
}

BENCHMARK(copy_cells)
    ->ArgNames({"states", "set"})
    ->ArgsProduct({{2, 256}, {1, 0}})
    ->Unit(benchmark::kMillisecond);

void census_of_gliders(benchmark::State& state) {
  const accrue::life::Pattern glider = accrue::life::pattern_of_apgcode("xq4_153");
  accrue::life::Pattern row;
  for (std::int64_t i = 0; i < state.range(0); ++i) {
    glider.moved_by(10 * i, 0).for_each_run([&](const accrue::life::Run& run) { row.set(run); });
  }
  const accrue::life::Universe start(accrue::life::Rule(), row);
  while (state.KeepRunning()) benchmark::DoNotOptimize(census(start));
  state.SetItemsProcessed(state.iterations() * state.range(0));
}

BENCHMARK(census_of_gliders)->Arg(10'000)->Arg(40'000)->Unit(benchmark::kMillisecond);

}  // namespace

BENCHMARK_MAIN();
