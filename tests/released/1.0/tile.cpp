// Counts tilings, proves a strip's recurrence, jumps along it, and draws one tiling.

#include <accrue/tile/count.hpp>
#include <accrue/tile/strip.hpp>
#include <accrue/tile/tilings.hpp>
#include <iostream>

int main() {
  using namespace accrue::tile;
  const TileSet trominoes = TileSet::parse("I3,L3");
  std::cout << "9 x 9 has " << count(trominoes, Board::rectangle(9, 9)) << " tilings\n";

  const StripRecurrence strip = prove_recurrence(trominoes, 3);
  std::cout << "3 x n has a recurrence of order " << strip.recurrence.order() << '\n'
            << "3 x 100000 has " << nth_term_modulo(strip.recurrence, 100'000, 1'000'000'007)
            << " tilings, modulo 10^9 + 7\n";

  write_text(Tilings(trominoes, Board::rectangle(3, 6)).sample(/*seed=*/1), std::cout);
}
