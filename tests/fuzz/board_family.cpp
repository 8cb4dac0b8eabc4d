#include "accrue/tile/board_family.hpp"

#include <cstdlib>

#include "fuzz.hpp"

void accrue::fuzz(std::string_view bytes, const Execution& /*execution*/) {
  const auto lattice = static_cast<tile::Lattice>(bytes.size() % 3);
  const auto family = tile::BoardFamily::parse(bytes, lattice);
  const std::string name = family.to_string();
  if (tile::BoardFamily::parse(name, lattice).to_string() != name) std::abort();
  static_cast<void>(family.at(family.first()));
}
