#include "tile/search/local_search.hpp"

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

LocalSearch::LocalSearch(const CellOrder& order, std::uint64_t seed, Job& job)
    : exact_(order, job),
      job_(job),
      reserved_(job.budget()),
      random_(seed),
      spare_cells_(exact_.spare_cells()) {
  constexpr std::uint64_t kBytesPerItem = 200;
  reserved_.add(kBytesPerItem * exact_.items().size() + sizeof(Number) * exact_.options());
  items_.reserve(exact_.items().size());
  for (const auto [least, most] : exact_.items()) items_.push_back({least, most});
  blocks_.resize(exact_.options());
  for (Number option = 0; option < exact_.options(); ++option) {
    reserved_.add(2 * exact_.items_of(option).size_bytes());
    for (const Number item : exact_.items_of(option)) {
      items_[item].options.push_back(option);
      ++items_[item].open;
    }
  }

  tournament_.assign(2 * items_.size(), kSettled);
  is_changed_.resize(items_.size());
  for (Number item = 0; item < items_.size(); ++item) {
    faults_ += items_[item].is_starved() ? 1 : 0;
    change(item, 0, 0);
  }
}

void LocalSearch::lay(Number option, int sign) {
  const Orientation& orientation = exact_.orientation(option);
  const Item& piece = items_[exact_.item_of_piece(orientation.piece)];
  const bool is_owed = piece.used + (sign > 0 ? 1 : 0) <= piece.least && piece.least > 0;
  if (!is_owed) spare_cells_ -= sign * std::ssize(orientation.shape->cells());

  for (const Number number : exact_.items_of(option)) {
    const Item& item = items_[number];
    const bool was_full = item.used >= item.most;
    change(number, sign, 0);
    if (was_full == (item.used >= item.most)) continue;
    for (const Number other : item.options) block(other, sign);
  }
}

void LocalSearch::block(Number option, int sign) {
  std::uint32_t& blocks = blocks_[option];
  const bool was_open = blocks == 0;
  blocks += sign;
  if (was_open == (blocks == 0)) return;
  for (const Number item : exact_.items_of(option)) change(item, 0, -sign);
}

void LocalSearch::change(Number item, int used, int open) {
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

std::optional<LocalSearch::Number> LocalSearch::neediest() {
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

std::vector<LocalSearch::Number> LocalSearch::options_for(Number item) {
  std::vector<Number> open;
  for (const Number option : items_[item].options) {
    if (blocks_[option] > 0) continue;
    open.push_back(option);
    std::swap(open.back(), open[random_.below(open.size())]);
  }
  // Pieces that must be used go first, while there is room.
  std::ranges::stable_partition(open, [&](Number option) {
    const Item& piece = items_[exact_.item_of_piece(exact_.orientation(option).piece)];
    return piece.used >= piece.least;
  });
  return open;
}

bool LocalSearch::is_hopeless() const { return faults_ > 0 || spare_cells_ < 0; }

LocalSearch::Verdict LocalSearch::search(std::uint64_t dead_ends) {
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

bool LocalSearch::try_another() {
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
void LocalSearch::start_afresh_nearby() {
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

Layout LocalSearch::layout() {
  Layout layout;
  for (const Choice& choice : choices_) {
    const Placement& placement = exact_.placement(choice.laid);
    const auto colour = random_.below(exact_.cover().use_of(placement.orientation).colours);
    layout.push_back({placement, static_cast<std::uint32_t>(colour)});
  }
  return layout;
}

}  // namespace accrue::tile
