#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "accrue/tile/tilings.hpp"
#include "tile/sampling/numbering.hpp"

namespace accrue::tile {

/// What `Tilings` does, with the choice of a Numbering left open.
class TilingIndex {
 public:
  using MakeNumbering = std::function<std::unique_ptr<Numbering>(const BoardPlan&, Job&)>;

  TilingIndex(const TileSet& tiles, Board board, const MakeNumbering& make,
              const Execution& execution);

  [[nodiscard]] Integer count() const { return numbering_ ? numbering_->total() : 0; }
  [[nodiscard]] Tiling at(const Integer& index, const Execution& execution) const;
  [[nodiscard]] Tiling sample(std::uint64_t seed, const Execution& execution) const;

 private:
  [[nodiscard]] Tiling paint(const std::vector<const Placement*>& tiles) const;

  Job job_;
  Board board_;
  Layout layout_;
  std::optional<BoardPlan> plan_;
  std::unique_ptr<Numbering> numbering_;
  std::uint64_t held_bytes_ = 0;
};

}  // namespace accrue::tile
