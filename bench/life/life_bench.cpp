// Cell updates a second of each stepper, on rules that keep a torus about a third full.

#include <benchmark/benchmark.h>

#include <string>

#include "life/engine.hpp"

namespace {

using accrue::life::Engine;

void step(benchmark::State& state, const std::string& rule_text, Engine::Choice choice) {
  const std::int64_t side = state.range(0);
  const accrue::life::Rule rule(rule_text + ":T" + std::to_string(side));
  accrue::life::Pattern pattern = accrue::life::soup(rule.grid(), 0.5, 1);
  Engine engine(rule, {.threads = static_cast<unsigned>(state.range(1))}, choice);
  const std::uint64_t burst = choice == Engine::Choice::kSliced ? 256 : 8;
  std::uint64_t generation = 0;
  while (state.KeepRunning()) engine.run(planes_of(pattern), generation, generation + burst);
  state.SetItemsProcessed(static_cast<std::int64_t>(generation) * side * side);
}

}  // namespace

int main(int argc, char** argv) {
  for (const std::string rule : {
           "R1,C0,M0,S2..4,B3..4,NM",
           "R2,C0,M1,S7..12,B7..9,NM",
           "R5,C0,M1,S34..58,B28..45,NM",
           "R10,C0,M1,S123..212,B100..170,NM",
           "R50,C0,M1,S1500..5100,B1500..3500,NM",
           "R5,C0,M1,S27..47,B22..36,NC",
           "R5,C0,M1,S17..29,B14..23,NN",
           "R5,C4,M1,S20..58,B10..25,NM",
       }) {
    for (const auto choice : {Engine::Choice::kSliced, Engine::Choice::kSparse}) {
      const std::string name = (choice == Engine::Choice::kSliced ? "sliced/" : "sparse/") + rule;
      benchmark::RegisterBenchmark(name.c_str(), step, rule, choice)
          ->ArgNames({"side", "threads"})
          ->ArgsProduct({{2048}, {1, 2}})
          ->Unit(benchmark::kMillisecond)
          ->UseRealTime();
    }
  }
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}
