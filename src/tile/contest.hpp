// Whether to sweep a cover or to search it. A search's time can be estimated before it starts, and
// a sweep's only as it goes. So the sweep starts, and is dropped once it looks the slower.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "tile/search/search_plan.hpp"
#include "tile/sweep/board_plan.hpp"

namespace accrue::tile {

class Contest {
 public:
  using MakePlan = std::function<std::unique_ptr<BoardPlan>(const BoardPlan::GoesOn&)>;

  /// As for SearchPlan, and `symmetry` must outlive it too.
  Contest(const Cover& cover, const Motion* symmetry, SearchPlan::Purpose purpose, Job& job);

  /// The complete plan of the sweep, or null if the search is to be used; the same on every rank.
  /// Throws LimitError if the sweep would not fit in memory and the search is out of reach.
  [[nodiscard]] std::unique_ptr<BoardPlan> sweep_unless_slower(const MakePlan& make_plan);

  /// Made and tuned when first asked for. Throws as SearchPlan does.
  [[nodiscard]] const SearchPlan& search();

  /// Whether the search would take over a month, on all the job's threads and ranks.
  [[nodiscard]] bool is_search_long();
  /// Whether it fits in memory, and is not long. A list need never end.
  [[nodiscard]] bool is_search_in_reach();

  /// Such as "a search would take about 300 years".
  [[nodiscard]] std::string verdict_on_search();

 private:
  enum class Care : std::uint8_t { kRough, kTuned };

  [[nodiscard]] std::unique_ptr<BoardPlan> own_choice(const MakePlan& make_plan);
  /// To compare with a sweep on one thread. Infinite if the board is too large to search.
  [[nodiscard]] double search_seconds(Care care);
  /// On all the threads.
  [[nodiscard]] double search_days();
  /// Whether the search is to take over from a sweep that needs so much longer.
  [[nodiscard]] bool is_search_quicker_than(double sweep_seconds);

  const Cover& cover_;
  const Motion* symmetry_;
  SearchPlan::Purpose purpose_;
  Job& job_;
  std::optional<SearchPlan> search_;
  bool may_search_;
};

}  // namespace accrue::tile
