#include "accrue/tile/strip.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <numeric>
#include <sstream>

#include "accrue/tile/count.hpp"
#include "support/errors.hpp"
#include "support/every_execution.hpp"
#include "tile/proof/proof.hpp"
#include "tile/puzzles.hpp"
#include "tile/sweep/growing_box.hpp"

namespace accrue::tile {
namespace {

using recurrence::Integer;
using recurrence::Recurrence;

StripRecurrence strip_of(std::string_view tiles, std::uint64_t height,
                         const Execution& execution = {}) {
  return prove_recurrence(TileSet::parse(tiles), height, {}, execution);
}

std::uint64_t count_by_twin(const std::vector<naive::Tile>& tiles, std::size_t height,
                            std::size_t width, std::uint64_t modulus) {
  // The twin is quick only on narrow boards, so all is turned on its side.
  std::vector<naive::Tile> turned = tiles;
  for (naive::Tile& tile : turned) {
    naive::Picture columns(tile.picture[0].size());
    for (const std::string& row : tile.picture) {
      for (std::size_t at = 0; at < row.size(); ++at) columns[at] += row[at];
    }
    tile.picture = columns;
  }
  return naive::Tiler(turned, test::full_picture(width, height)).count_modulo(modulus);
}

TEST(Strip, AgreesWithBacktrackingOnRandomTiles) {
  constexpr std::uint64_t kPrime = 1'000'000'007;
  runtime::Random random(4);
  int with_steps = 0;
  for (int round = 0; round < 120; ++round) {
    const auto [tiles, list, squares] = test::random_tiles(random, 3, 3);
    const auto height = random.between(1U, 3U);
    const StripRecurrence strip = strip_of(list, height);
    SCOPED_TRACE(fmt::format("{} on {} rows", list, height));
    std::uint64_t divisor = 0;
    for (std::uint64_t width = 1; width <= 16; ++width) {
      const std::uint64_t expected = count_by_twin(tiles, height, width, kPrime);
      if (expected != 0) divisor = std::gcd(divisor, width);
      const bool on_step = strip.step != 0 && width % strip.step == 0;
      ASSERT_EQ(on_step ? nth_term_modulo(strip.recurrence, width / strip.step, kPrime) : 0,
                expected);
    }
    EXPECT_EQ(strip.step, divisor);
    with_steps += strip.step > 1 ? 1 : 0;

    std::vector<Integer> terms(2 * strip.recurrence.valid_from() + 2);
    for (std::size_t n = 0; n < terms.size(); ++n) terms[n] = nth_term(strip.recurrence, n);
    EXPECT_EQ(recurrence::guess(terms).value().recurrence, strip.recurrence) << "not the least";
  }
  EXPECT_GT(with_steps, 10);
}

using Proving = test::EveryExecution;

// Its coefficients take more primes than one sweep carries.
TEST_P(Proving, GivesTheTermsOfALongRecurrence) {
  const StripRecurrence strip = strip_of("trominoes", 7, GetParam());
  EXPECT_EQ(strip.step, 3U);
  EXPECT_EQ(strip.recurrence.order(), 378U);
  constexpr std::uint64_t kPrime = 998'244'353;
  Integer swept;
  for_each_term(TileSet::parse("trominoes"), {7, 3}, {.last = 800, .modulus = kPrime},
                [&](std::uint64_t, const Integer& term) { swept = term; });
  EXPECT_EQ(nth_term_modulo(strip.recurrence, 800, kPrime), swept);
}

ACCRUE_ON_EVERY_EXECUTION(Proving);

TEST(Strip, MatchesPublishedRecurrences) {
  const StripRecurrence trominoes = strip_of("I3,L3", 3);  // A134438
  EXPECT_EQ(trominoes.recurrence, (Recurrence{{1, 2, 6, 1, 0, -1}, {1, 1, 3, 10, 23, 62}}));
  EXPECT_THAT(trominoes.numerator, testing::ElementsAre(1, 0, 0, -1));
  EXPECT_THAT(trominoes.denominator, testing::ElementsAre(1, -1, -2, -6, -1, 0, 1));
  EXPECT_EQ(strip_of("L3", 5).recurrence,
            (Recurrence{{2, 103, 280, 380}, {1, 0, 72, 384, 8544}}));  // A084478
}

TEST(Strip, GivesTheGrowthRateToADouble) {
  const double golden = (1 + std::sqrt(5.0)) / 2;
  EXPECT_DOUBLE_EQ(strip_of("domino", 2).growth_rate, golden);
  EXPECT_DOUBLE_EQ(strip_of("#,##,###:once,####:once", 1).growth_rate, golden) << "a triple root";
  EXPECT_DOUBLE_EQ(strip_of("T4", 4).growth_rate, 3);
  EXPECT_DOUBLE_EQ(strip_of("monomino", 2).growth_rate, 1);
  EXPECT_DOUBLE_EQ(strip_of("domino:once", 2).growth_rate, 0);
  const double slow = strip_of("1x63,1x64", 1).growth_rate;
  EXPECT_NEAR(std::pow(slow, -63) + std::pow(slow, -64), 1, 1e-13);
}

TEST(Strip, WithNoTilingsIsAnAnswer) {
  const StripRecurrence strip = strip_of("S4", 6);
  EXPECT_EQ(strip.step, 0U);
  EXPECT_EQ(strip.recurrence, (Recurrence{{}, {1}}));
  EXPECT_REFUSED(strip_of("S4", 0), InputError, "at least one row");
}

TEST(Strip, TheCertificateRejectsAWrongDenominator) {
  Job job = tiling_job({});
  const Strips strips = GrowingBox::of({TileSet::parse("domino"), BoardFamily(2)})->strips(0, job);
  const StripPlan& strip = strips.parts.at(0).plan;
  const auto passes = [&](const std::vector<Integer>& denominator, std::size_t length) {
    return certify(strip, recurrence::Poly(denominator), length, job).has_value();
  };
  EXPECT_TRUE(passes({1, -1, -1}, 2));
  EXPECT_TRUE(passes({1, 0, -2, -1}, 3)) << "a multiple of it";
  EXPECT_FALSE(passes({1, -1, -2}, 2));
  EXPECT_FALSE(passes({1, -1}, 1)) << "right for one term only";
  EXPECT_FALSE(passes({1, -1, -1, 5}, 2)) << "longer than what is checked";
  EXPECT_FALSE(passes({1, -1, Integer("-18446744073709551617")}, 2)) << "right modulo 2^64";
  const recurrence::Poly modulo_seven(std::vector<Integer>{1, 6, 6});
  EXPECT_TRUE(certify(strip, modulo_seven, 2, job, 7));
  EXPECT_FALSE(certify(strip, modulo_seven, 2, job, 11));
}

TEST(Strip, IsWrittenAsTheOeisWordsIt) {
  std::ostringstream out;
  write_oeis(strip_of("domino", 3), out);
  EXPECT_EQ(
      out.str(),
      "Index entries for linear recurrences with constant coefficients, signature (4,-1).\n"
      "G.f.: (1 - x)/(1 - 4*x + x^2).\n"
      "a(n) = 4*a(n-1) - a(n-2) for n >= 2.\n"
      "(PARI) a(n) = my(x='x); polcoef((1 - x)/(1 - 4*x + x^2) + O(x^(n+1)), n)\n"
      "a(n) counts the tilings of width 2*n; a width that is not a multiple of 2 has none.\n");
}

TEST(Strip, GivesWhatCountingEachBoardDoes) {
  runtime::Random random(8);
  int irregular = 0;
  for (int round = 0; round < 200; ++round) {
    const std::string list = test::random_tiles(random, 2, 2, round % 2 == 0).list;
    const auto height = random.between(1U, 4U);
    const StripRecurrence strip = strip_of(list, height);
    for (std::uint64_t width = 0; width <= 10; ++width) {
      const Integer expected = count(TileSet::parse(list), Board::rectangle(height, width));
      const bool on_step = width == 0 || (strip.step != 0 && width % strip.step == 0);
      ASSERT_EQ(on_step ? nth_term(strip.recurrence, width == 0 ? 0 : width / strip.step) : 0,
                expected)
          << list << " on " << height << 'x' << width;
      irregular += list.starts_with("squares:once") && width > 0 && width < height && expected != 0;
    }
  }
  EXPECT_GT(irregular, 5);
}

TEST(Strip, HasNoEmptyTilingIfAPieceMustBeUsed) {
  const StripRecurrence strip = strip_of("monomino,domino:once", 1);
  EXPECT_THAT(strip.numerator, testing::ElementsAre(0, 0, 1));
  EXPECT_THAT(strip.denominator, testing::ElementsAre(1, -2, 1));
  EXPECT_THAT(strip_of("X5:once", 2).numerator, testing::ElementsAre(0));
}

}  // namespace
}  // namespace accrue::tile
