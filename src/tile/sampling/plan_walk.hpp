#pragma once

#include <functional>
#include <memory>
#include <span>

#include "tile/cover/layout.hpp"
#include "tile/sweep/board_plan.hpp"

namespace accrue::tile {

/// The plan whose order numbers the tilings of `cover`.
[[nodiscard]] std::unique_ptr<BoardPlan> numbering_plan(const Cover& cover, Job& job,
                                                        const BoardPlan::GoesOn& goes_on = {});

/// The tiles that are laid by taking `moves[i]` at step i of a plan that has no symmetry.
[[nodiscard]] Layout layout_of(std::span<const Move* const> moves, const BoardPlan& plan,
                               const Cover& cover);

/// Tells of the tilings in the order of their numbers, until `on_layout` returns false. No count is
/// needed, and no path is a dead end.
void for_each_layout(const BoardPlan& plan, const Cover& cover,
                     const std::function<bool(const Layout&)>& on_layout, Job& job);

}  // namespace accrue::tile
