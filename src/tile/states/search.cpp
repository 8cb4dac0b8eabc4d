#include "tile/states/search.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace accrue::tile {
namespace {

constexpr std::uint64_t pair_of(std::uint64_t states, std::uint64_t moves) {
  return states << 32 | moves;
}
constexpr Set states_of(std::uint64_t pair) { return static_cast<Set>(pair >> 32); }
constexpr Set moves_of(std::uint64_t pair) { return static_cast<Set>(pair); }

void sort_without_repeats(std::vector<std::uint64_t>& pairs) {
  std::ranges::sort(pairs);
  pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
}

}  // namespace

Search::Search(const Frontier& frontier, StateSets& sets, std::size_t visited, Job& job)
    : frontier_(frontier),
      sets_(sets),
      visited_(visited),
      job_(job),
      reserved_(job.budget()),
      work_at_(frontier.levels() + 1),
      questions_(job.budget()) {}

Set Search::forward(std::span<const Set> from, Set moves, Set filter) {
  for (const Set states : from) work_at_[0].pairs.push_back(pair_of(states, moves));
  sort_without_repeats(work_at_[0].pairs);
  return forward_from(0, filter);
}

Set Search::backward(Set from, Set moves, Set to) {
  work_at_[0].pairs = {pair_of(to, moves)};
  return backward_from(0, from);
}

Set Search::forward_from(std::size_t level, Set filter) {
  if (level == frontier_.levels()) return StateSets::kEnd;
  if (level == frontier_.tracks()) filter = Frontier::kAnything;
  auto& [pairs, candidates, branches] = work_at_[level];
  if (pairs.size() == 1 && filter == Frontier::kAnything && is_idle(level, moves_of(pairs[0]))) {
    return states_of(pairs[0]);
  }
  const auto [question, is_new] = remember(level, filter);
  if (!is_new) return answers_[question];
  if (can_mark(level)) return answers_[question] = forward_by_marks();

  list_candidates(level);
  branches.clear();
  std::vector<Pair>& below = work_at_[level + 1].pairs;
  for (auto next = candidates.begin(); next != candidates.end();) {
    const Digit digit = next->digit;
    for (below.clear(); next != candidates.end() && next->digit == digit; ++next) {
      if (below.empty() || below.back() != next->rest) below.push_back(next->rest);
    }
    const Set allowed = filter == Frontier::kAnything ? filter : sets_.after(filter, digit);
    if (allowed == StateSets::kEmpty) continue;
    const Set rest = forward_from(level + 1, allowed);
    if (rest != StateSets::kEmpty) branches.push_back({digit, rest});
  }
  return answers_[question] = sets_.make(branches);
}

void Search::list_candidates(std::size_t level) {
  constexpr std::uint64_t kWorkPerList = 16;  // Looking it up misses the cache.
  std::vector<Branch>& candidates = work_at_[level].candidates;
  const Level meaning = frontier_.level(level);
  const bool is_visited = level == visited_;
  const std::size_t room = candidates.capacity();
  candidates.clear();
  for (const Pair pair : work_at_[level].pairs) {
    for (const Branch& move : sets_.branches(moves_of(pair))) {
      for (const Branch& state : sets_.branches(states_of(pair))) {
        if (const auto digit = meaning.apply(is_visited, state.digit, move.digit)) {
          candidates.push_back({*digit, pair_of(state.rest, move.rest)});
        }
      }
    }
  }
  work_ += kWorkPerList + candidates.size();
  reserved_.add(2 * sizeof(Branch) * (candidates.capacity() - room));
  std::ranges::sort(candidates, [](const Branch& a, const Branch& b) {
    return a.digit != b.digit ? a.digit < b.digit : a.rest < b.rest;
  });
}

// The last digit takes many values, and marking them in a bitmap is far quicker than sorting.
bool Search::can_mark(std::size_t level) const {
  const Level& meaning = frontier_.level(level);
  return meaning.kind == Level::Kind::kOnce && level != visited_ && meaning.least < kMostMarks;
}

Set Search::forward_by_marks() {
  const std::size_t level = frontier_.levels() - 1;
  marks_.assign(frontier_.level(level).least / 64 + 1, 0);
  for (const Pair pair : work_at_[level].pairs) {
    for (const Branch& move : sets_.branches(moves_of(pair))) {
      for (const Branch& state : sets_.branches(states_of(pair))) {
        const Digit used = state.digit | move.digit;
        const bool allowed = (state.digit & move.digit) == 0;
        marks_[used / 64] |= static_cast<std::uint64_t>(allowed) << used % 64;
      }
    }
  }
  std::vector<Branch>& branches = work_at_[level].branches;
  branches.clear();
  for (std::size_t word = 0; word < marks_.size(); ++word) {
    for (auto bits = marks_[word]; bits != 0; bits &= bits - 1) {
      branches.push_back({64 * word + std::countr_zero(bits), StateSets::kEnd});
    }
  }
  return sets_.make(branches);
}

Set Search::backward_by_marks(Set from) {
  const std::size_t level = frontier_.levels() - 1;
  marks_.assign(frontier_.level(level).least / 64 + 1, 0);
  for (const Pair pair : work_at_[level].pairs) {
    for (const Branch& move : sets_.branches(moves_of(pair))) {
      for (const Branch& target : sets_.branches(states_of(pair))) {
        const Digit before = target.digit ^ move.digit;
        const bool allowed = (before & move.digit) == 0;
        marks_[before / 64] |= static_cast<std::uint64_t>(allowed) << before % 64;
      }
    }
  }
  std::vector<Branch>& branches = work_at_[level].branches;
  branches.clear();
  for (const Branch& state : sets_.branches(from)) {
    if ((marks_[state.digit / 64] >> state.digit % 64 & 1) != 0) branches.push_back(state);
  }
  return sets_.make(branches);
}

Set Search::backward_from(std::size_t level, Set from) {
  if (level == frontier_.levels()) return StateSets::kEnd;
  const std::vector<Pair>& pairs = work_at_[level].pairs;
  for (const Pair pair : pairs) {
    if (states_of(pair) == from && is_idle(level, moves_of(pair))) return from;
  }
  const auto [question, is_new] = remember(level, from);
  if (!is_new) return answers_[question];
  if (can_mark(level)) return answers_[question] = backward_by_marks(from);

  std::vector<Branch>& branches = work_at_[level].branches;
  branches.clear();
  const Level meaning = frontier_.level(level);
  const bool is_visited = level == visited_;
  std::vector<Pair>& below = work_at_[level + 1].pairs;
  for (const Branch& state : sets_.branches(from)) {
    below.clear();
    for (const Pair pair : pairs) {
      for (const Branch& move : sets_.branches(moves_of(pair))) {
        const auto digit = meaning.apply(is_visited, state.digit, move.digit);
        const Set targets = digit ? sets_.after(states_of(pair), *digit) : StateSets::kEmpty;
        if (targets != StateSets::kEmpty) below.push_back(pair_of(targets, move.rest));
      }
    }
    if (below.empty()) continue;
    sort_without_repeats(below);
    const Set rest = backward_from(level + 1, static_cast<Set>(state.rest));
    if (rest != StateSets::kEmpty) branches.push_back({state.digit, rest});
  }
  return answers_[question] = sets_.make(branches);
}

std::pair<std::uint32_t, bool> Search::remember(std::size_t level, Set set) {
  job_.stop_if_cancelled();
  std::vector<Pair>& pairs = work_at_[level].pairs;
  pairs.push_back(set);
  const auto found = questions_.insert(pairs);
  pairs.pop_back();
  if (found.second) answers_.push_back(StateSets::kEmpty);
  return found;
}

bool Search::is_idle(std::size_t level, Set moves) const {
  return moves == frontier_.blank(level) && (level > visited_ || visited_ == frontier_.levels());
}

}  // namespace accrue::tile
