#include <cstdlib>
#include <sstream>

#include "accrue/life/files.hpp"
#include "accrue/life/identify.hpp"
#include "fuzz.hpp"

void accrue::fuzz(std::string_view bytes, const Execution& execution) {
  const life::Universe universe = life::parse_universe(bytes, {}, execution);
  std::ostringstream rle;
  life::write_universe(rle, universe);
  if (life::parse_universe(rle.str()).pattern() != universe.pattern()) std::abort();
  life::Universe commented(life::Rule(), {});
  commented.set_notes(universe.notes());
  for (const auto format : {life::Format::kPlainText, life::Format::kLife106}) {
    std::ostringstream text;
    life::write_universe(text, commented, format);
    const life::Universe again = life::parse_universe(text.str());
    if (again.population() > 0 || again.rule() != life::Rule()) std::abort();
  }
  if (universe.rule().range() <= 3 && universe.pattern().population() < 1000) {
    static_cast<void>(life::identify(universe, 2, {}, execution));
  }
}
