// Finds out what a pattern is, and where it will be after a thousand generations.

#include <iostream>

#include "accrue/life/files.hpp"
#include "accrue/life/identify.hpp"

int main() {
  using namespace accrue::life;
  Universe universe = parse_universe("bo$2bo$3o!", Rule("B3/S23"));
  const Identity identity = identify(universe, 100);
  std::cout << "period " << identity.period << ", speed " << identity.speed() << '\n';

  universe.step(1000);
  write_universe(std::cout, universe);
  return universe.pattern().box() == Box{250, 250, 3, 3} ? 0 : 1;
}
