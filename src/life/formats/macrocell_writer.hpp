#pragma once

#include <ostream>

#include "accrue/life/universe.hpp"

namespace accrue::life {

/// O(the cells of the distinct leaves + the distinct nodes), once the pattern is a tree.
void write_macrocell(std::ostream& out, const Universe& universe);

}  // namespace accrue::life
