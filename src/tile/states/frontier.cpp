#include "tile/states/frontier.hpp"

#include <algorithm>
#include <bit>
#include <string>
#include <utility>

#include "accrue/error.hpp"
#include "tile/states/search.hpp"

namespace accrue::tile {
namespace {

constexpr std::uint64_t kBytesPerMapEntry = 80;

}  // namespace

Frontier::Frontier(std::vector<Level> levels, Job& job)
    : job_(job),
      reserved_(job.budget()),
      levels_(std::move(levels)),
      tracks_(std::ranges::count_if(levels_, &Level::is_track)),
      sets_(job.budget()),
      blanks_(levels_.size() + 1, StateSets::kEnd) {
  for (std::size_t level = levels_.size(); level-- > 0;) {
    blanks_[level] = sets_.make(std::array{Branch{0, blanks_[level + 1]}});
  }
}

const Step& Frontier::add_step(std::size_t level, std::vector<Move> moves) {
  reserved_.add(sizeof(Step) + moves.size() * (sizeof(Move) + sizeof(Digit) * levels()));
  std::map<State, std::size_t> weights;
  std::size_t heaviest = 0;
  for (const Move& move : moves) heaviest = std::max(heaviest, ++weights[move.cells]);
  const auto with_any_of = [&](std::size_t bits) {
    std::vector<State> strings;
    for (const auto& [cells, weight] : weights) {
      if ((weight & bits) != 0) strings.push_back(cells);
    }
    return sets_.make(std::move(strings));
  };
  Step& step = steps_.emplace_back(Step{level, std::move(moves), with_any_of(SIZE_MAX)});
  for (std::size_t bit = std::bit_floor(heaviest); bit > 0; bit /= 2) {
    step.by_weight.push_back(heaviest == 1 ? step.move_set : with_any_of(bit));
  }
  return step;
}

const Step& Frontier::uncounted(const Step& step) {
  const Step*& known = uncounted_[&step];
  if (known == nullptr) {
    std::vector<Move> moves = step.moves;
    for (Move& move : moves) std::ranges::fill(std::span(move.cells).subspan(tracks_), 0);
    known = &add_step(step.level, std::move(moves));
  }
  return *known;
}

Set Frontier::successors(Set from, const Step& step, Set filter) {
  const auto [known, is_new] = successors_.try_emplace(
      {static_cast<std::uint32_t>(step.level), step.move_set, from, filter});
  if (is_new && from != StateSets::kEmpty) {
    reserved_.add(kBytesPerMapEntry);
    Search search(*this, sets_, step.level, job_);
    known->second = search.forward({&from, 1}, step.move_set, filter);
    work_ += search.work();
    refuse_if_hopeless(known->second);
  }
  return known->second;
}

Set Frontier::predecessors(Set from, const Step& step, Set to) {
  const auto [known, is_new] =
      predecessors_.try_emplace({static_cast<std::uint32_t>(step.level), step.move_set, from, to});
  if (is_new && to != StateSets::kEmpty) {
    reserved_.add(kBytesPerMapEntry);
    known->second = Search(*this, sets_, step.level, job_).backward(from, step.move_set, to);
  }
  return known->second;
}

Set Frontier::unite(std::vector<Set> sets) {
  std::erase(sets, StateSets::kEmpty);
  if (sets.empty()) return StateSets::kEmpty;
  // A move that covers nothing, on no level, leaves each state as it is.
  return Search(*this, sets_, levels(), job_).forward(sets, blank(), kAnything);
}

void Frontier::refuse_if_hopeless(Set reached) const {
  // Most states reached may turn out to be dead, so their number alone proves nothing. It counts
  // only when it is far too large, and the sets themselves have become slow to work with.
  constexpr std::uint64_t kSlowWork = 30'000'000;
  constexpr std::uint64_t kStatesPerByte = 64;
  const std::uint64_t states = sets_.size(reached);
  if (work_ < kSlowWork || states / kStatesPerByte / job_.team().size() <= job_.budget().limit())
    return;
  throw too_many_states(states, "far too many to hold", job_.budget());
}

}  // namespace accrue::tile
