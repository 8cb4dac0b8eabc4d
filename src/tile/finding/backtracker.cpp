#include "tile/finding/backtracker.hpp"

#include <algorithm>
#include <bit>

namespace accrue::tile {
namespace {

constexpr std::uint64_t kSettled = UINT64_MAX;

/// 1, 1, 2, 1, 1, 2, 4, ... (Luby, Sinclair and Zuckerman, 1993).
std::uint64_t luby(std::uint64_t index) {
  while (!std::has_single_bit(index + 1)) index -= std::bit_floor(index) - 1;
  return (index + 1) / 2;
}

}  // namespace

Backtracker::Backtracker(const CellOrder& order, std::uint64_t seed, Job& job)
    : cover_(order.cover()),
      job_(job),
      reserved_(job.budget()),
      random_(seed),
      first_piece_(cover_.conditions().end()),
      spare_cells_(std::ssize(order.cells())) {
  constexpr std::uint64_t kBytesPerItem = 200;
  reserved_.add(kBytesPerItem * first_piece_);
  items_.resize(first_piece_);
  std::fill_n(items_.begin(), order.cells().size(), Item{1, 1});
  for (Number id = cover_.space().places(); id < first_piece_; ++id) {
    items_[id] = cover_.conditions().is_point(id) ? Item{0, SideConditions::kMostAtPoint} : Item{1};
  }
  for (const Piece& piece : cover_.pieces()) {
    items_.push_back({piece.use.copies.least, piece.use.copies.most});
    spare_cells_ -= static_cast<std::int64_t>(piece.area() * piece.use.copies.least);
  }
  for (std::uint32_t rank = 0; rank < order.cells().size(); ++rank) {
    report(job, "placing tiles at cell", rank, order.cells().size(), 0);
    order.for_each_footprint(rank, [&](const Footprint& each) { add_option(each, order); });
  }
  options_.push_back({{}, 0, items_of_.size()});

  tournament_.assign(2 * items_.size(), kSettled);
  is_changed_.resize(items_.size());
  for (Number item = 0; item < items_.size(); ++item) {
    faults_ += items_[item].is_starved() ? 1 : 0;
    change(item, 0, 0);
  }
}

// A cell goes by its rank, so that ties are broken along the route.
void Backtracker::add_option(const Footprint& footprint, const CellOrder& order) {
  const Placement& placement = footprint.placements.front();
  const std::size_t begin = items_of_.size();
  for (const CellId cell : footprint.cells) items_of_.push_back(order.ranks()[cell]);
  items_of_.insert(items_of_.end(), footprint.touched.begin(), footprint.touched.end());
  if (cover_.use_of(placement.orientation).copies.is_limited()) {
    items_of_.push_back(first_piece_ + cover_.orientations()[placement.orientation].piece);
  }
  reserved_.add(2 * (sizeof(Option) + 2 * sizeof(Number) * (items_of_.size() - begin)));
  for (const Number item : std::span(items_of_).subspan(begin)) {
    items_[item].options.push_back(options_.size());
    ++items_[item].open;
  }
  options_.push_back({placement, 0, begin});
}

std::span<const Backtracker::Number> Backtracker::items_of(Number option) const {
  return {items_of_.data() + options_[option].begin, items_of_.data() + options_[option + 1].begin};
}

void Backtracker::lay(Number option, int sign) {
  const Orientation& orientation = cover_.orientations()[options_[option].placement.orientation];
  const Item& piece = items_[first_piece_ + orientation.piece];
  const bool is_owed = piece.used + (sign > 0 ? 1 : 0) <= piece.least && piece.least > 0;
  if (!is_owed) spare_cells_ -= sign * std::ssize(orientation.shape->cells());

  for (const Number number : items_of(option)) {
    const Item& item = items_[number];
    const bool was_full = item.used >= item.most;
    change(number, sign, 0);
    if (was_full == (item.used >= item.most)) continue;
    for (const Number other : item.options) block(other, sign);
  }
}

void Backtracker::block(Number option, int sign) {
  std::uint32_t& blocks = options_[option].blocks;
  const bool was_open = blocks == 0;
  blocks += sign;
  if (was_open == (blocks == 0)) return;
  for (const Number item : items_of(option)) change(item, 0, -sign);
}

void Backtracker::change(Number item, int used, int open) {
  Item& changed = items_[item];
  const auto is_at_fault = [&] { return changed.is_starved() || changed.used > changed.most; };
  faults_ -= is_at_fault() ? 1 : 0;
  changed.used += used;
  changed.open += open;
  faults_ += is_at_fault() ? 1 : 0;
  if (changed.least != 1 || is_changed_[item]) return;
  is_changed_[item] = true;
  changed_.push_back(item);
}

std::optional<Backtracker::Number> Backtracker::neediest() {
  for (const Number number : changed_) {
    is_changed_[number] = false;
    const Item& item = items_[number];
    std::size_t at = items_.size() + number;
    tournament_[at] = item.used > 0 ? kSettled : std::uint64_t{item.open} << 32 | number;
    for (at /= 2; at > 0; at /= 2) {
      const std::uint64_t least = std::min(tournament_[2 * at], tournament_[2 * at + 1]);
      if (std::exchange(tournament_[at], least) == least) break;
    }
  }
  changed_.clear();
  if (tournament_.empty() || tournament_[1] == kSettled) return std::nullopt;
  return static_cast<Number>(tournament_[1]);
}

std::vector<Backtracker::Number> Backtracker::options_for(Number item) {
  std::vector<Number> open;
  for (const Number option : items_[item].options) {
    if (options_[option].blocks > 0) continue;
    open.push_back(option);
    std::swap(open.back(), open[random_.below(open.size())]);
  }
  // Pieces that must be used go first, while there is room.
  std::ranges::stable_partition(open, [&](Number option) {
    const Item& last = items_[items_of(option).back()];
    return items_of(option).back() < first_piece_ || last.used >= last.least;
  });
  return open;
}

bool Backtracker::is_hopeless() const { return faults_ > 0 || spare_cells_ < 0; }

Backtracker::Verdict Backtracker::search(std::uint64_t dead_ends) {
  for (std::uint64_t turn = 0; dead_ends > 0; ++turn) {
    if (turn % 256 == 0) report(job_, "tiles laid:", choices_.size(), 0, 0);
    if (is_hopeless()) {
      --dead_ends;
      if (patience_-- == 0) {
        start_afresh_nearby();
      } else if (!try_another()) {
        return Verdict::kNone;
      }
      continue;
    }
    const auto item = neediest();
    if (!item) return Verdict::kFound;
    Choice& choice = choices_.emplace_back(Choice{0, options_for(*item)});
    choice.laid = choice.untried.back();
    choice.untried.pop_back();
    lay(choice.laid, 1);
  }
  return Verdict::kOpen;
}

bool Backtracker::try_another() {
  for (; !choices_.empty(); choices_.pop_back()) {
    Choice& choice = choices_.back();
    lay(choice.laid, -1);
    if (choice.untried.empty()) continue;
    choice.laid = choice.untried.back();
    choice.untried.pop_back();
    lay(choice.laid, 1);
    return true;
  }
  return false;
}

// The last choices are forgotten, not ruled out, so the search stays complete. A restart goes
// further back, and lasts longer, the more often one has failed to get beyond the deepest point.
void Backtracker::start_afresh_nearby() {
  constexpr std::uint64_t kChoicesUndone = 8;
  constexpr std::uint64_t kDeadEnds = 32;
  if (choices_.size() > deepest_) {
    deepest_ = choices_.size();
    restarts_ = 0;
  }
  const std::uint64_t scale = luby(++restarts_);
  patience_ = kDeadEnds * scale;
  for (auto left = kChoicesUndone * scale; left > 0 && !choices_.empty(); --left) {
    lay(choices_.back().laid, -1);
    choices_.pop_back();
  }
}

Layout Backtracker::layout() {
  Layout layout;
  for (const Choice& choice : choices_) {
    const Placement& placement = options_[choice.laid].placement;
    const auto colour = random_.below(cover_.use_of(placement.orientation).colours);
    layout.push_back({placement, static_cast<std::uint32_t>(colour)});
  }
  return layout;
}

}  // namespace accrue::tile
