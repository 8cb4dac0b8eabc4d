#include <cstdlib>

#include "accrue/life/universe.hpp"
#include "fuzz.hpp"

void accrue::fuzz(std::string_view bytes, const Execution& execution) {
  const life::Rule rule(bytes);
  if (life::Rule(rule.text()) != rule) std::abort();
  if (life::Rule(rule.text()).survival() != rule.survival()) std::abort();
  if (rule.range() <= 8)
    life::Universe(rule, life::soup({-1, -1, 3, 3}, 0.5, 1), execution).step(2);
}
