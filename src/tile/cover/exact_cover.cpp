#include "tile/cover/exact_cover.hpp"

#include <algorithm>

namespace accrue::tile {

ExactCover::ExactCover(const CellOrder& order, Job& job)
    : cover_(order.cover()),
      reserved_(job.budget()),
      cells_(order.cells().size()),
      first_piece_(cells_ + cover_.conditions().end() - cover_.space().places()),
      spare_cells_(std::ssize(cover_.space().cells())) {
  reserved_.add(2 * sizeof(Copies) * first_piece_);
  items_.assign(cells_, {1, 1});
  for (CellId id = cover_.space().places(); id < cover_.conditions().end(); ++id) {
    const bool is_point = cover_.conditions().is_point(id);
    items_.push_back(is_point ? Copies{0, SideConditions::kMostAtPoint} : Copies{1});
  }
  for (const Piece& piece : cover_.pieces()) {
    items_.push_back(piece.use.copies);
    spare_cells_ -= static_cast<std::int64_t>(piece.area() * piece.use.copies.least);
  }
  for (std::uint32_t rank = 0; rank < cells_; ++rank) {
    report(job, "placing tiles at cell", rank, cells_, 0);
    order.for_each_footprint(rank, [&](const Footprint& each) { add_option(each, order); });
  }
  options_.push_back({{}, 0, items_of_.size()});
}

void ExactCover::add_option(const Footprint& footprint, const CellOrder& order) {
  const std::size_t begin = items_of_.size();
  const auto own_items = [&] { return std::span(items_of_).subspan(begin); };
  for (const CellId cell : footprint.cells) items_of_.push_back(order.ranks()[cell]);
  std::ranges::sort(own_items());
  // Under a symmetry, a cell and its images are one item.
  items_of_.resize(items_of_.size() - std::ranges::unique(own_items()).size());
  for (const CellId id : footprint.touched) {
    items_of_.push_back(cells_ + id - cover_.space().places());
  }
  for (const Placement& placement : footprint.placements) {
    const Number piece = item_of_piece(cover_.orientations()[placement.orientation].piece);
    if (items_[piece].is_limited()) items_of_.push_back(piece);
  }
  if (footprint.placements.size() > 1) std::ranges::sort(own_items());
  reserved_.add(2 * (sizeof(Option) + sizeof(Number) * own_items().size()));
  options_.push_back({footprint.placements.front(),
                      static_cast<std::uint32_t>(footprint.placements.size()), begin});
}

}  // namespace accrue::tile
