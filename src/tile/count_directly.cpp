#include "tile/count_directly.hpp"

#include "tile/cover/symmetries.hpp"
#include "tile/dimers/dimers.hpp"
#include "tile/sweep/board_sweep.hpp"

namespace accrue::tile {
namespace {

std::uint64_t order_of(const std::vector<SymmetryClass>& classes) {
  std::uint64_t order = 0;
  for (const SymmetryClass& each : classes) order += each.size;
  return order;
}

/// The tilings that `symmetry` fixes, or all of them if it is null.
Integer count_fixed(const Cover& cover, const Motion* symmetry, Modulus modulus, Job& job) {
  if (symmetry == nullptr &&
      has_only_dimers(cover.pieces(), cover.space().board(), cover.rules())) {
    const CellOrder order(cover, narrow_routes(cover, nullptr, job).front(), nullptr);
    if (Touches(order, job).widest >= kLeastDeterminantWidth) {
      return Dimers(order, job).count(modulus, job);
    }
  }
  return count_tilings(*narrowest_plan(cover, symmetry, job), modulus, job);
}

}  // namespace

Integer count_directly(const Puzzle& puzzle, Modulus modulus, Job& job) {
  if (is_plainly_untileable(puzzle) || modulus == 1) return 0;
  check_breadth(puzzle.board);
  const Cover cover(puzzle);
  const std::vector<SymmetryClass> classes = symmetry_classes(cover, job);
  MeanOverGroup count(order_of(classes), modulus);
  for (const SymmetryClass& each : classes) {
    const Integer fixed = count_fixed(cover, each.symmetry(), count.working_modulus(), job);
    count.add(each.size, fixed);
  }
  return count.mean();
}

std::map<std::uint64_t, Integer> count_directly_by(const Puzzle& puzzle, std::string_view item,
                                                   Modulus modulus, Job& job) {
  check_breadth(puzzle.board);
  const Cover cover(puzzle, item);
  if (is_plainly_untileable(puzzle)) return {};
  const std::vector<SymmetryClass> classes = symmetry_classes(cover, job);
  const MeanOverGroup nothing(order_of(classes), modulus);
  std::map<std::uint64_t, MeanOverGroup> means;
  for (const SymmetryClass& each : classes) {
    const auto plan = narrowest_plan(cover, each.symmetry(), job);
    for (const auto& [copies, fixed] : count_by_tally(*plan, nothing.working_modulus(), job)) {
      means.try_emplace(copies, nothing).first->second.add(each.size, fixed);
    }
  }
  std::map<std::uint64_t, Integer> counts;
  for (const auto& [copies, mean] : means) counts.emplace(copies, mean.mean());
  return counts;
}

}  // namespace accrue::tile
