#include "tile/states/splitter.hpp"

#include <bit>

namespace accrue::tile {
namespace {

constexpr Set states_of(std::uint64_t pair) { return static_cast<Set>(pair >> 32); }
constexpr Set moves_of(std::uint64_t pair) { return static_cast<Set>(pair); }

}  // namespace

void Splitter::Parts::clear() {
  counts.clear();
  branches.clear();
  words.clear();
  hashes.clear();
  work = 0;
}

Splitter::Splitter(const Frontier& frontier, std::size_t visited, Direction direction, Job& job)
    : frontier_(frontier),
      sets_(frontier.sets()),
      visited_(visited),
      direction_(direction),
      reserved_(job.budget()) {
  reserve_for_small_search(parts_.counts, parts_.branches, parts_.words, parts_.hashes, candidates_,
                           below_);
}

[[gnu::flatten]] void Splitter::split(std::size_t level,
                                      std::span<const std::uint64_t> subproblem) {
  const std::size_t before = parts_.branches.size();
  const Pairs pairs = subproblem.first(subproblem.size() - 1);
  const auto set = static_cast<Set>(subproblem.back());
  direction_ == Direction::kForward ? split_forwards(level, pairs, set)
                                    : split_backwards(level, pairs, set);
  parts_.counts.push_back(parts_.branches.size() - before);
  const std::uint64_t bytes =
      sizeof(Branch) * (2 * candidates_.capacity() + parts_.branches.capacity()) +
      sizeof(std::uint64_t) * parts_.words.capacity();
  reserved_.add(bytes - std::exchange(bytes_, bytes));
}

void Splitter::split_forwards(std::size_t level, Pairs pairs, Set filter) {
  if (can_mark(level)) {
    mark(pairs);
    for (std::size_t word = 0; word < marks_.size(); ++word) {
      for (auto bits = marks_[word]; bits != 0; bits &= bits - 1) {
        parts_.branches.push_back({64 * word + std::countr_zero(bits), StateSets::kEnd});
      }
    }
    return;
  }
  if (level >= frontier_.tracks()) filter = Frontier::kAnything;
  list_candidates(level, pairs);
  for (auto next = candidates_.begin(); next != candidates_.end();) {
    const Digit digit = next->digit;
    for (below_.clear(); next != candidates_.end() && next->digit == digit; ++next) {
      if (below_.empty() || below_.back() != next->rest) below_.push_back(next->rest);
    }
    Set allowed = filter == Frontier::kAnything ? filter : sets_.after(filter, digit);
    if (allowed == StateSets::kEmpty) continue;
    if (level + 1 == frontier_.tracks()) allowed = Frontier::kAnything;
    if (level + 1 == frontier_.levels()) {
      parts_.branches.push_back({digit, StateSets::kEnd});
    } else if (below_.size() == 1 && allowed == Frontier::kAnything &&
               is_idle(level + 1, moves_of(below_[0]))) {
      parts_.branches.push_back({digit, states_of(below_[0])});
    } else {
      add_open_branch(digit, allowed);
    }
  }
}

void Splitter::list_candidates(std::size_t level, Pairs pairs) {
  constexpr std::uint64_t kWorkPerList = 16;  // Looking it up misses the cache.
  const Level meaning = frontier_.level(level);
  const bool is_visited = level == visited_;
  candidates_.clear();
  for (const std::uint64_t pair : pairs) {
    for (const Branch& move : sets_.branches(moves_of(pair))) {
      for (const Branch& state : sets_.branches(states_of(pair))) {
        if (const auto digit = meaning.apply(is_visited, state.digit, move.digit)) {
          candidates_.push_back({*digit, pair_of(state.rest, move.rest)});
        }
      }
    }
  }
  parts_.work += kWorkPerList + candidates_.size();
  std::ranges::sort(candidates_, [](const Branch& a, const Branch& b) {
    return a.digit != b.digit ? a.digit < b.digit : a.rest < b.rest;
  });
}

void Splitter::split_backwards(std::size_t level, Pairs pairs, Set from) {
  if (can_mark(level)) {
    mark(pairs);
    for (const Branch& state : sets_.branches(from)) {
      if ((marks_[state.digit / 64] >> state.digit % 64 & 1) != 0) parts_.branches.push_back(state);
    }
    return;
  }
  const Level meaning = frontier_.level(level);
  const bool is_visited = level == visited_;
  for (const Branch& state : sets_.branches(from)) {
    below_.clear();
    for (const std::uint64_t pair : pairs) {
      for (const Branch& move : sets_.branches(moves_of(pair))) {
        const auto digit = meaning.apply(is_visited, state.digit, move.digit);
        const Set targets = digit ? sets_.after(states_of(pair), *digit) : StateSets::kEmpty;
        if (targets != StateSets::kEmpty) below_.push_back(pair_of(targets, move.rest));
      }
    }
    if (below_.empty()) continue;
    const auto keeps_all = [&](std::uint64_t pair) {
      return states_of(pair) == state.rest && is_idle(level + 1, moves_of(pair));
    };
    if (level + 1 == frontier_.levels() || std::ranges::any_of(below_, keeps_all)) {
      parts_.branches.push_back(state);
      continue;
    }
    sort_without_repeats(below_);
    add_open_branch(state.digit, static_cast<Set>(state.rest));
  }
}

// The last digit takes many values, and marking them in a bitmap is far quicker than sorting.
bool Splitter::can_mark(std::size_t level) const {
  const Level& meaning = frontier_.level(level);
  return meaning.kind == Level::Kind::kOnce && level != visited_ && meaning.least < kMostMarks;
}

// Forwards a state must lack the pieces of a move, and backwards it must have them.
void Splitter::mark(Pairs pairs) {
  marks_.assign(frontier_.level(frontier_.levels() - 1).least / 64 + 1, 0);
  for (const std::uint64_t pair : pairs) {
    for (const Branch& move : sets_.branches(moves_of(pair))) {
      const Digit shared = direction_ == Direction::kForward ? 0 : move.digit;
      for (const Branch& state : sets_.branches(states_of(pair))) {
        const Digit other = state.digit ^ move.digit;
        marks_[other / 64] |= static_cast<std::uint64_t>((state.digit & move.digit) == shared)
                              << other % 64;
      }
    }
  }
}

void Splitter::add_open_branch(Digit digit, Set set) {
  below_.push_back(set);
  parts_.branches.push_back({digit, kOpen + below_.size()});
  parts_.words.insert(parts_.words.end(), below_.begin(), below_.end());
  parts_.hashes.push_back(Interner<std::uint64_t>::hash_of(below_));
}

bool Splitter::is_idle(std::size_t level, Set moves) const {
  return moves == frontier_.blank(level) && (level > visited_ || visited_ == frontier_.levels());
}

}  // namespace accrue::tile
