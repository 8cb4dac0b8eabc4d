#include "tile/count_directly.hpp"

#include "accrue/error.hpp"
#include "tile/contest.hpp"
#include "tile/cover/symmetries.hpp"
#include "tile/dimers/dimers.hpp"
#include "tile/dimers/kasteleyn.hpp"
#include "tile/search/shared_search.hpp"
#include "tile/sweep/board_sweep.hpp"

namespace accrue::tile {
namespace {

/// Counts the tilings that one class of symmetries fixes.
class FixedCount {
 public:
  /// `number` tells the class from the others of the job.
  FixedCount(const Cover& cover, const Motion* symmetry, std::size_t number, Modulus modulus,
             Job& job)
      : cover_(cover),
        symmetry_(symmetry),
        modulus_(modulus),
        job_(job),
        search_stage_("search " + std::to_string(number)),
        contest_(cover, symmetry, SearchPlan::Purpose::kCounting, job) {}

  CountsByCopies by(Method method) {
    if (symmetry_ != nullptr && is_plainly_never_kept(cover_, *symmetry_)) return {};
    if (const auto count = by_determinant(method)) return {{0, *count}};
    if (method == Method::kAuto) method = method_begun();
    const auto make_plan = [&](const BoardPlan::GoesOn& goes_on) {
      return narrowest_plan(cover_, symmetry_, job_, goes_on);
    };
    if (method == Method::kSweep) return by_sweep(*make_plan({}));
    if (method == Method::kSearch) return by_search();

    auto plan = contest_.sweep_unless_slower(make_plan);
    try {
      if (plan) return by_sweep(*plan);
    } catch (const LimitError&) {
      // Other ranks would be left waiting in the sweep.
      plan.reset();
      if (job_.team().size() > 1 || !contest_.is_search_in_reach()) throw;
    }
    return by_search();
  }

 private:
  /// The method of the work that the journal holds, which is too dear to throw away.
  [[nodiscard]] Method method_begun() const {
    const runtime::Journal* journal = job_.journal();
    if (journal == nullptr) return Method::kAuto;
    if (journal->resumed().name == search_stage_ || journal->recall(search_stage_)) {
      return Method::kSearch;
    }
    return journal->resumed().name.empty() ? Method::kAuto : Method::kSweep;
  }

  /// Nothing if it does not apply, or a sweep is quicker.
  std::optional<Integer> by_determinant(Method method) {
    if ((method != Method::kAuto && method != Method::kDeterminant) || symmetry_ != nullptr ||
        cover_.has_tally() ||
        !has_only_dimers(cover_.pieces(), cover_.space().board(), cover_.rules())) {
      return std::nullopt;
    }
    const CellOrder order(cover_, narrow_routes(cover_, nullptr, job_).front(), nullptr);
    if (method == Method::kAuto && Touches(order, job_).widest < kLeastDeterminantWidth) {
      return std::nullopt;
    }
    return count_dimers(order, modulus_, job_);
  }

  CountsByCopies by_sweep(const BoardPlan& plan) {
    if (cover_.has_tally()) return count_by_tally(plan, modulus_, job_);
    return {{0, count_tilings(plan, modulus_, job_)}};
  }

  CountsByCopies by_search() {
    const SearchPlan& plan = contest_.search();
    if (contest_.is_search_long()) job_.warn(contest_.verdict_on_search());
    return count_by_search(plan, search_stage_, job_);
  }

  const Cover& cover_;
  const Motion* symmetry_;
  Modulus modulus_;
  Job& job_;
  std::string search_stage_;
  Contest contest_;
};

CountsByCopies count_classes(const Cover& cover, Modulus modulus, Method method, Job& job) {
  const std::vector<SymmetryClass> classes = symmetry_classes(cover, job);
  std::uint64_t order = 0;
  for (const SymmetryClass& each : classes) order += each.size;
  const MeanOverGroup nothing(order, modulus);
  std::map<std::uint64_t, MeanOverGroup> means;
  for (std::size_t number = 0; number < classes.size(); ++number) {
    FixedCount fixed(cover, classes[number].symmetry(), number, nothing.working_modulus(), job);
    for (const auto& [copies, count] : fixed.by(method)) {
      means.try_emplace(copies, nothing).first->second.add(classes[number].size, count);
    }
  }
  CountsByCopies counts;
  for (const auto& [copies, mean] : means) counts.emplace(copies, mean.mean());
  return counts;
}

void check_method(const Puzzle& puzzle, bool has_tally, Method method) {
  if (method != Method::kDeterminant) return;
  if (has_tally || !has_only_dimers(pieces_of(puzzle), puzzle.board, puzzle.rules)) {
    throw InputError(
        "a determinant counts only dominoes or lozenges, on a plane, a cylinder or a torus, with "
        "no rule, no limit on their copies and no item to count by");
  }
}

}  // namespace

Integer count_directly(const Puzzle& puzzle, Modulus modulus, Job& job, Method method) {
  check_method(puzzle, false, method);
  if (is_plainly_untileable(puzzle) || modulus == 1) return 0;
  check_breadth(puzzle.board);
  return count_classes(Cover(puzzle), modulus, method, job)[0];
}

CountsByCopies count_directly_by(const Puzzle& puzzle, std::string_view item, Modulus modulus,
                                 Job& job, Method method) {
  check_method(puzzle, true, method);
  check_breadth(puzzle.board);
  const Cover cover(puzzle, item);
  if (is_plainly_untileable(puzzle)) return {};
  return count_classes(cover, modulus, method, job);
}

}  // namespace accrue::tile
