#include "accrue/tile/count.hpp"

#include <gmock/gmock.h>

#include <atomic>

#include "accrue/recurrence/recurrence.hpp"
#include "accrue/tile/strip.hpp"
#include "support/errors.hpp"
#include "support/every_execution.hpp"
#include "support/puzzles.hpp"
#include "tile/puzzles.hpp"

namespace accrue::tile {
namespace {

/// The boards `height` x `step` * n, for n up to `last`.
struct Terms {
  std::uint64_t height = 1;
  std::uint64_t last = 0;
  std::uint64_t step = 1;
  std::optional<std::uint64_t> modulus{};
};

void sweep_terms(const TileSet& tiles, const Terms& terms, const OnTerm& on_term,
                 const Execution& execution = {}) {
  for_each_term(tiles, {terms.height, terms.step}, {.last = terms.last, .modulus = terms.modulus},
                on_term, execution);
}

using recurrence::kMaxModulus;

Integer count_of(std::string_view tiles, std::uint64_t height, std::uint64_t width,
                 const Execution& execution = {}) {
  return count(TileSet::parse(tiles), Board::rectangle(height, width), {}, execution);
}

using Counting = test::EveryExecution;

TEST_P(Counting, AgreesWithBacktrackingOnRandomRegions) {
  runtime::Random random(1);
  int tileable = 0;
  for (int round = 0; round < 150; ++round) {
    const auto [tiles, list, squares] = test::random_tiles(random, 5, 3);
    const int height = random.between(1, 6);
    const auto picture = test::random_picture(random, height, random.between(1, 5), round % 3);
    const auto expected = naive::Tiler(tiles, picture).count_modulo(kMaxModulus);
    ASSERT_EQ(count(TileSet::parse(list), test::board_from(picture), {}, GetParam()), expected)
        << list << " on " << testing::PrintToString(picture);
    tileable += expected > 1 ? 1 : 0;
  }
  EXPECT_GT(tileable, 30);
}

// These take every width of count and every kind of modulus, by sweep and by recurrence.
TEST_P(Counting, AgreesWithBacktrackingOnLongStrips) {
  runtime::Random random(2);
  const std::vector<std::uint64_t> moduli{2, 1000, 998'244'353, (1ULL << 61) - 1, kMaxModulus};
  int tileable = 0;
  for (int round = 0; round < 40; ++round) {
    const auto [tiles, list, squares] = test::random_tiles(random, 4, 2);
    const auto length = random.between(1U, 300U);
    const auto side = random.between(1U, 3U);
    const std::uint64_t modulus = moduli[round % moduli.size()];
    const auto expected =
        naive::Tiler(tiles, test::full_picture(length, side)).count_modulo(modulus);
    const Board board = Board::rectangle(length, side);
    SCOPED_TRACE(fmt::format("{} on {}x{} modulo {}", list, length, side, modulus));
    ASSERT_EQ(remainder_of({TileSet::parse(list), board}, modulus, GetParam()), expected);
    ASSERT_EQ(count(TileSet::parse(list), board, {}, GetParam()).modulo(modulus), expected);
    tileable += expected > 1 ? 1 : 0;
  }
  EXPECT_GT(tileable, 10);
}

// Large enough to be cut into slices and shared among threads. The value is from OEIS A004003.
TEST_P(Counting, MatchesThePublishedCountOfDominoesOnALargeSquare) {
  const Integer published("548943583215388338077567813208427340288");
  EXPECT_EQ(count_of("domino", 18, 18, GetParam()), published);
  const std::uint64_t modulus = GetParam().threads == 1 ? 1'000'000'000 : kMaxModulus;
  EXPECT_EQ(remainder_of({TileSet::parse("domino"), Board::rectangle(18, 18)}, modulus, GetParam()),
            published.modulo(modulus));
}

ACCRUE_ON_EVERY_EXECUTION(Counting);

TEST(Count, MatchesPublishedCounts) {
  EXPECT_EQ(count_of("squares", 10, 10), 1500957422222);                       // A045846
  EXPECT_EQ(count_of("hexominoes", 6, 6), 451206);                             // A174250
  EXPECT_EQ(count_of("##,###,##/#.", 9, 9), Integer("52918918728713551244"));  // A364504
  EXPECT_EQ(count_of("pentominoes:once", 6, 10), 4 * 2339);
  EXPECT_EQ(count_of("L4", 4, 4), 10);
  EXPECT_EQ(count_of("L4:one-sided", 4, 4), 3);
}

// Modulo a small prime, a trial sweep often finds a wrong recurrence, which must be caught.
TEST(Count, JumpsToTheTermThatASweepReaches) {
  runtime::Random random(6);
  const std::vector<std::uint64_t> moduli{
      2, 3, 6, 64, 1'000'000'000, 1ULL << 62, 1'000'000'007, (1ULL << 61) - 1, kMaxModulus};
  int tileable = 0;
  for (int round = 0; round < 120; ++round) {
    const std::string list = test::random_tiles(random, 3, 3).list;
    const TileSet tiles = TileSet::parse(list);
    const Terms terms{random.between(2U, 4U), 12 * random.between(100U, 200U), 1,
                      moduli[round % moduli.size()]};
    Integer swept;
    sweep_terms(tiles, terms, [&](std::uint64_t, const Integer& term) { swept = term; });
    ASSERT_EQ(remainder_of({tiles, Board::rectangle(terms.height, terms.last)}, *terms.modulus),
              swept)
        << list << " on " << terms.height << 'x' << terms.last << " modulo " << *terms.modulus;
    tileable += swept != 0 ? 1 : 0;
  }
  EXPECT_GT(tileable, 30);
}

TEST(Count, HandlesTheLargestTilesAndBoards) {
  EXPECT_EQ(count_of("1x64", 64, 64), 2);
  EXPECT_EQ(count_of("1x64,1x63", 1, 127), 2);
  EXPECT_EQ(count_of("2x2", 200, UINT64_MAX - 1), 1);
  EXPECT_EQ(count_of("domino", 0, 5), 1);
  EXPECT_EQ(count_of("domino:once", 0, 5), 0);
}

TEST(Count, DoesNotTellEqualPiecesApart) {
  EXPECT_EQ(count_of("domino:once,1x2:once,I2:once", 2, 3), 3);
  EXPECT_EQ(count_of("domino,1x2,#/#", 2, 3), 3);
  std::string many = "monomino";
  for (int copy = 0; copy < 64; ++copy) many += ",domino:once";
  EXPECT_EQ(count_of(many, 1, 130), 66 * 65 / 2);
  EXPECT_EQ(count_of("monomino,domino:64", 1, 130), 66 * 65 / 2);
  EXPECT_REFUSED(count_of("monomino,heptominoes:once", 30, 30), LimitError, "at most 64 pieces");
}

TEST(Count, AnswersAnImpossibleAreaWithoutASearch) {
  const Execution tiny{.max_memory = 1};
  EXPECT_EQ(count_of("pentominoes", 99, 99, tiny), 0);
  EXPECT_EQ(count_of("domino", 99'999, UINT64_MAX, tiny), 0);
  EXPECT_EQ(count_of("heptominoes:once", 30, 30, tiny), 0);
  EXPECT_EQ(count_of("5x5,4x4", 7, 7, tiny), 0);
}

TEST(Count, RefusesWhatPassesALimit) {
  EXPECT_REFUSED(count_of("pentominoes", 30, 30, {.max_memory = 4 << 20}), LimitError, "memory");
  EXPECT_REFUSED(count_of("trominoes", 18, 18, {.max_memory = 1 << 29}), LimitError,
                 "states at once, which take at least 1022 MB, with 512 MB of memory allowed");
  EXPECT_REFUSED_FOR(count_of("trominoes", 9, 3'000'000'000'000), LimitError, Cause::kExactNumber);
  EXPECT_REFUSED(count_of("monomino", 1001, 1001), LimitError, "short side");
  EXPECT_REFUSED(count_of("squares", 65, 65), LimitError, "side 65");
  EXPECT_REFUSED(remainder_of({TileSet::parse("domino"), Board::rectangle(2, 2)}, 0), InputError,
                 "modulus");
}

TEST(Count, ReportsProgressAndCanBeCancelled) {
  std::atomic<bool> cancel = false;
  const auto watch = [&](const Progress& progress) {
    cancel = progress.task == "counting cell" && progress.states > 100 && progress.memory > 0;
  };
  EXPECT_THROW(count_of("trominoes", 9, 9, {.on_progress = watch, .cancel = &cancel}), Cancelled);
}

TEST(Terms, OfNarrowBoardsComeBeforeTheStripIsRefused) {
  std::vector<Integer> terms;
  const auto keep = [&](std::uint64_t, const Integer& term) { terms.push_back(term); };
  EXPECT_REFUSED(
      sweep_terms(TileSet::parse("domino,O4:0"), {24, 30}, keep, {.max_memory = 16 << 20}),
      LimitError, "memory");
  ASSERT_EQ(terms.size(), 13U);
  EXPECT_EQ(terms[2], 75025);
}

TEST(Terms, UseOnlyTheSquaresThatFit) {
  Integer last;
  sweep_terms(TileSet::parse("squares"), {70, 2},
              [&](std::uint64_t, const Integer& term) { last = term; });
  EXPECT_EQ(last, 308'061'521'170'129);  // The 71st Fibonacci number.
}

TEST(Terms, AgreeWithCountingEachBoard) {
  runtime::Random random(3);
  for (int round = 0; round < 100; ++round) {
    const std::string list = test::random_tiles(random, 4, 3, round % 3 == 0).list;
    Terms terms{random.between(1U, 4U), random.below(7), random.between(1U, 3U)};
    if (round % 2 == 0) terms.modulus = random.between(1U, 12U);
    std::uint64_t next = 0;
    sweep_terms(TileSet::parse(list), terms, [&](std::uint64_t n, const Integer& term) {
      const Integer exact = count_of(list, terms.height, n * terms.step);
      EXPECT_EQ(term, terms.modulus ? exact.modulo(*terms.modulus) : exact) << list << ' ' << n;
      EXPECT_EQ(n, next++);
    });
    EXPECT_EQ(next, terms.last + 1);
  }
}

TEST(Count, AgreesWithBacktrackingOnSetsWithSquares) {
  runtime::Random random(7);
  int tileable = 0;
  for (int round = 0; round < 300; ++round) {
    const auto set = test::random_tiles(random, 3, 3, true);
    const auto [height, width] = std::pair(random.between(1U, 4U), random.between(1U, 5U));
    const auto expected =
        naive::Tiler(set.with_squares(std::min(height, width)), test::full_picture(height, width))
            .count_modulo(kMaxModulus);
    ASSERT_EQ(count_of(set.list, height, width), expected)
        << set.list << " on " << height << 'x' << width;
    tileable += expected > 1 ? 1 : 0;
  }
  EXPECT_GT(tileable, 80);
}

TEST(Count, JumpsUnderACompositeModulusAsTheExactRecurrenceDoes) {
  constexpr std::uint64_t kWidth = 999'999'999'999;
  const TileSet tiles = TileSet::parse("trominoes");
  const StripRecurrence strip = prove_recurrence(tiles, 6);
  for (const std::uint64_t modulus : std::vector<std::uint64_t>{4, 30030, 1'000'000'000, 1ULL << 62,
                                                                3'486'784'401, kMaxModulus}) {
    EXPECT_EQ(remainder_of({tiles, Board::rectangle(6, kWidth)}, modulus),
              nth_term_modulo(strip.recurrence, kWidth, modulus))
        << modulus;
  }
}

TEST(Terms, DoNotDependOnTheLastOneAskedFor) {
  for (std::uint64_t last = 2; last < 6; ++last) {
    std::vector<Integer> terms;
    sweep_terms(TileSet::parse("squares:once,monomino:once"), {3, last},
                [&](std::uint64_t, const Integer& term) { terms.push_back(term); });
    std::vector<Integer> expected{0, 0, 2, 0, 0, 4};
    expected.resize(last + 1);
    EXPECT_EQ(terms, expected);
  }
}

}  // namespace
}  // namespace accrue::tile
