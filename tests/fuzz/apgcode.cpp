#include <cstdlib>

#include "accrue/life/census.hpp"
#include "accrue/life/files.hpp"
#include "fuzz.hpp"

void accrue::fuzz(std::string_view bytes, const Execution& execution) {
  const life::Rule rule(bytes.size() % 4 == 0 ? "345/3/5" : "B3/S23");
  const life::Universe universe(rule, life::pattern_of_apgcode(bytes, rule));
  const life::SettleLimits limits{.max_generations = 24, .max_population = 400};
  if (universe.pattern().population() > 100) return;
  for (const std::string& code : life::census(universe, limits, execution).ranking()) {
    if (code.starts_with("ov_")) continue;
    const life::Census again = life::census({rule, life::pattern_of_apgcode(code, rule)});
    if (again.ranking() != std::vector{code}) std::abort();
  }
}
