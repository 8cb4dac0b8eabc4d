#include <cstdlib>
#include <sstream>
#include <string>

#include "accrue/life/files.hpp"
#include "fuzz.hpp"

void accrue::fuzz(std::string_view bytes, const Execution& execution) {
  const auto written = [](const life::Universe& universe) {
    std::ostringstream out;
    life::write_universe(out, universe, life::Format::kMacrocell);
    return out.str();
  };
  life::Universe universe = life::parse_universe("[M2]\n" + std::string(bytes), {}, execution);
  const std::string text = written(universe);
  if (written(life::parse_universe(text)) != text) std::abort();
  if (universe.rule().range() > 3 || universe.rule().topology() != life::Topology::kUnbounded)
    return;
  universe.set_algorithm(life::Algorithm::kHashLife);
  universe.step(3);
}
