#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <sstream>

#include "accrue/tile/count.hpp"
#include "accrue/tile/strip.hpp"
#include "accrue/tile/tilings.hpp"
#include "support/errors.hpp"
#include "support/every_execution.hpp"
#include "support/puzzles.hpp"
#include "tile/count_directly.hpp"
#include "tile/random_puzzle.hpp"
#include "tile/search/search_plan.hpp"
#include "tile/sweep/growing_box.hpp"

namespace accrue::tile {
namespace {

using TwinTilings = std::vector<naive::PuzzleSolver::Tiling>;
/// The cells of each tile, with its colour. On a tiny loop several tilings may look alike.
using Look = std::set<std::pair<std::set<naive::Place>, int>>;

Look look_of(const Tiling& tiling) {
  std::vector<std::set<naive::Place>> cells(tiling.tiles.size());
  const auto height = static_cast<int>(tiling.board.height());
  const auto width = static_cast<int>(tiling.board.width());
  for (int at = 0; at < std::ssize(tiling.cells); ++at) {
    if (tiling.cells[at] == 0) continue;
    cells.at(tiling.cells[at] - 1).insert({at / width % height, at % width, at / width / height});
  }
  Look look;
  for (std::size_t tile = 0; tile < cells.size(); ++tile) {
    look.emplace(cells[tile], std::max(tiling.tiles[tile].colour, 1U) - 1);
  }
  return look;
}

std::multiset<Look> looks_of(const TwinTilings& tilings, const naive::PuzzleSolver& solver) {
  std::multiset<Look> looks;
  for (const auto& tiling : tilings) {
    Look look;
    for (const auto& tile : tiling) {
      std::set<naive::Place> cells;
      for (const naive::Place& place : tile.places) cells.insert(solver.home(place));
      look.emplace(cells, tile.colour);
    }
    looks.insert(look);
  }
  return looks;
}

void expect_same_counts(const test::RandomPuzzle& made, const TwinTilings& tilings, Method method,
                        const Execution& execution) {
  SCOPED_TRACE(kMethodNames.at(static_cast<std::size_t>(method)));
  const auto [tiles, board, rules] = made.puzzle();
  const CountOptions exactly{.rules = rules, .method = method};
  EXPECT_EQ(count(tiles, board, exactly, execution), tilings.size());
  for (const std::uint64_t modulus :
       std::vector<std::uint64_t>{6, 1ULL << 40, recurrence::kMaxModulus - 1}) {
    EXPECT_EQ(count(tiles, board, {rules, modulus, {}, method}, execution),
              tilings.size() % modulus);
  }
  std::map<std::uint64_t, std::size_t> by_first;
  for (const auto& tiling : tilings) {
    ++by_first[std::ranges::count(tiling, 0U, &naive::PuzzleSolver::Laid::piece)];
  }
  const std::string item = made.items[0].substr(0, made.items[0].find(':'));
  EXPECT_EQ(count_by(tiles, board, item, exactly, execution),
            (std::map<std::uint64_t, Integer>(by_first.begin(), by_first.end())));
}

void expect_same_solutions(const Puzzle& puzzle, const std::multiset<Look>& looks,
                           std::size_t classes, std::uint64_t seed) {
  std::multiset<Look> listed;
  const Tilings numbered(puzzle.tiles, puzzle.board, puzzle.rules);
  for_each_tiling(puzzle.tiles, puzzle.board, puzzle.rules, [&](const Tiling& tiling) {
    if (!puzzle.rules.up_to_symmetry && listed.size() < 5) {
      EXPECT_EQ(numbered.at(listed.size()).cells, tiling.cells);
    }
    listed.insert(look_of(tiling));
    return true;
  });
  EXPECT_EQ(listed.size(), classes);
  EXPECT_TRUE(std::ranges::includes(looks, listed));
  EXPECT_EQ(numbered.count(), looks.size());

  const auto found = find_tiling(puzzle.tiles, puzzle.board, puzzle.rules, seed);
  ASSERT_EQ(found.has_value(), classes > 0);
  if (!found) return;
  EXPECT_TRUE(looks.contains(look_of(*found)));
  EXPECT_TRUE(listed.contains(look_of(numbered.sample(seed))));
}

void expect_search_to_list(const Puzzle& puzzle, const std::multiset<Look>& looks,
                           const Execution& execution) {
  const Cover cover(puzzle);
  Job job = tiling_job(execution);
  std::multiset<Look> listed;
  const auto keep = [&](const Layout& layout) {
    listed.insert(look_of(tiling_of(layout, cover)));
    return true;
  };
  SearchPlan(cover, nullptr, SearchPlan::Purpose::kListing, job).for_each_layout(keep, job);
  EXPECT_EQ(listed, looks);
}

using Puzzles = test::EveryExecution;
ACCRUE_ON_EVERY_EXECUTION(Puzzles);

TEST_P(Puzzles, AgreeWithBacktrackingUnderAnyOptions) {
  runtime::Random random(std::hash<std::string>()(GetParam().simd) % 1000 + GetParam().threads);
  int tileable = 0;
  for (int round = 0; round < 150 && !HasFailure(); ++round) {
    const test::RandomPuzzle made(random);
    SCOPED_TRACE(made.description());
    naive::PuzzleSolver solver(made.twin);
    const auto tilings = solver.solve(3000);
    if (!tilings) continue;
    const TwinTilings classes =
        made.rules.up_to_symmetry ? solver.up_to_symmetry(*tilings) : *tilings;
    for (const Method method : {Method::kAuto, Method::kSearch, Method::kSweep}) {
      expect_same_counts(made, classes, method, GetParam());
    }
    expect_search_to_list(made.puzzle(), looks_of(*tilings, solver), GetParam());
    expect_same_solutions(made.puzzle(), looks_of(*tilings, solver), classes.size(), round);
    tileable += classes.empty() ? 0 : 1;
  }
  EXPECT_GT(tileable, 15);
}

/// A thin box like the puzzle's, with one side that grows.
PuzzleFamily random_family(const test::RandomPuzzle& made, runtime::Random& random) {
  const bool is_solid = made.twin.cells == naive::Cells::kCubes;
  const bool is_even = made.lattice == Lattice::kTriangle && made.wrap != Wrap::kNone;
  std::vector<std::string> sides(is_solid ? 3 : 2);
  for (std::string& side : sides) side = is_even || random.below(2) == 0 ? "2" : "1";
  if (made.wrap == Wrap::kNone && !is_solid && random.below(2) == 0) sides = {"3", "3"};
  sides[random.below(sides.size())] =
      is_even ? "2n" : std::array{"n", "n", "2n+1", "3n-2"}[random.below(4)];
  return {made.tiles(),
          BoardFamily::parse(fmt::format("{}", fmt::join(sides, "x")), made.lattice, made.wrap),
          made.rules};
}

TEST(Families, HaveTheTermsAndRecurrencesOfTheirBoards) {
  constexpr std::uint64_t kModulus = 720'720;
  runtime::Random random(16);
  int proven = 0;
  for (int round = 0; round < 60 && !HasFailure(); ++round) {
    const test::RandomPuzzle made(random);
    const PuzzleFamily family = random_family(made, random);
    SCOPED_TRACE(family.boards.to_string() + ", " + made.description());
    const GrowingBox box = GrowingBox::of(family).value();
    if (box.obstacle() != nullptr) continue;
    // Those with many states are left out, to keep the test quick.
    const Execution small{.max_memory = 1'500'000};
    const std::uint64_t first = box.first_regular();
    const std::uint64_t last = 2 * first + 9;
    std::map<std::uint64_t, Integer> terms;
    try {
      for_each_term(
          family.tiles, family.boards, {first, last, family.rules},
          [&](auto n, const Integer& term) { terms[n] = term; }, small);
      Job job = tiling_job(small);
      if (box.strips(first, job).parts[0].plan.states() > 200) continue;
    } catch (const LimitError&) {
      continue;
    }
    const StripRecurrence strip = prove_recurrence(family.tiles, family.boards, family.rules);
    Job job = tiling_job({});
    for (const std::uint64_t n : {first, first + 1, first + 2, first + 3, last - 1, last}) {
      EXPECT_EQ(terms[n], count_directly(family.at(n), std::nullopt, job, Method::kSweep)) << n;
      const bool is_on_step = strip.step == 0 ? n == 0 : n % strip.step == 0;
      EXPECT_EQ(terms[n], is_on_step ? nth_term(strip.recurrence, n == 0 ? 0 : n / strip.step) : 0)
          << n;
    }
    if (strip.step == 0) continue;
    ++proven;
    EXPECT_EQ(remainder_of(family.at(strip.step * 100'003), kModulus),
              nth_term_modulo(strip.recurrence, 100'003, kModulus));
  }
  EXPECT_GT(proven, 15);
}

}  // namespace
}  // namespace accrue::tile
