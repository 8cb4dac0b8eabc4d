#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "accrue/tile/tilings.hpp"
#include "tile/cover/layout.hpp"
#include "tile/sampling/numbering.hpp"

namespace accrue::tile {

/// What `Tilings` does, with the choice of a Numbering left open.
class TilingIndex {
 public:
  using MakeNumbering = std::function<std::unique_ptr<Numbering>(const BoardSweep&, Job&)>;

  TilingIndex(const Puzzle& puzzle, const MakeNumbering& make, const Execution& execution);

  [[nodiscard]] Integer count() const { return numbering_ ? numbering_->total() : 0; }
  [[nodiscard]] Tiling at(const Integer& index, const Execution& execution) const;
  [[nodiscard]] Tiling sample(std::uint64_t seed, const Execution& execution) const;

 private:
  [[nodiscard]] Layout layout_at(const Integer& index, const Execution& execution) const;

  Job job_;
  std::optional<Cover> cover_;
  std::vector<Motion> symmetries_;
  std::unique_ptr<BoardPlan> plan_;
  std::optional<BoardSweep> sweep_;
  std::unique_ptr<Numbering> numbering_;
  std::uint64_t held_bytes_ = 0;
};

}  // namespace accrue::tile
