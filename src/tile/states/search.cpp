#include "tile/states/search.hpp"

#include <algorithm>
#include <deque>

namespace accrue::tile {

Search::Search(const Frontier& frontier, StateSets& sets, std::size_t visited, Job& job)
    : frontier_(frontier),
      sets_(sets),
      visited_(visited),
      job_(job),
      reserved_(job.budget()),
      subproblems_(job.budget()) {
  reserve_for_small_search(answers_, ends_, open_branches_);
}

Set Search::forward(std::span<const Set> from, Set moves, Set filter) {
  std::vector<std::uint64_t> subproblem;
  for (const Set states : from) subproblem.push_back(pair_of(states, moves));
  sort_without_repeats(subproblem);
  subproblem.push_back(filter);
  return answer(Splitter::Direction::kForward, subproblem);
}

Set Search::backward(Set from, Set moves, Set to) {
  return answer(Splitter::Direction::kBackward,
                std::array<std::uint64_t, 2>{pair_of(to, moves), from});
}

Set Search::answer(Splitter::Direction direction, std::span<const std::uint64_t> subproblem) {
  // What a batch makes must still be in the cache when it is numbered.
  constexpr std::size_t kSubproblemsPerTask = 32;
  constexpr std::size_t kTasksPerThread = 8;
  if (frontier_.levels() == 0) return StateSets::kEnd;
  subproblems_.insert(subproblem);
  std::deque<Splitter> splitters;
  for (std::size_t level = 0; answers_.size() < subproblems_.size(); ++level) {
    for (const std::size_t end = subproblems_.size(); answers_.size() < end;) {
      job_.stop_if_cancelled();
      const std::size_t begin = answers_.size();
      const std::size_t wanted = (end - begin + kSubproblemsPerTask - 1) / kSubproblemsPerTask;
      const std::size_t threads = wanted < kTasksPerThread ? 1 : job_.workers().count();
      const std::size_t tasks = threads == 1 ? 1 : std::min(wanted, kTasksPerThread * threads);
      while (splitters.size() < tasks) splitters.emplace_back(frontier_, visited_, direction, job_);
      const auto split = [&](std::size_t task, unsigned) {
        const std::size_t first = begin + task * kSubproblemsPerTask;
        for (std::size_t at = first; at < std::min(first + kSubproblemsPerTask, end); ++at) {
          splitters[task].split(level, subproblems_[at]);
        }
      };
      tasks == 1 ? split(0, 0) : job_.workers().for_each(tasks, split);
      for (std::size_t task = 0; task < tasks; ++task) take_parts(splitters[task]);
    }
  }
  return join_answers();
}

[[gnu::flatten]] void Search::take_parts(Splitter& splitter) {
  Splitter::Parts& parts = splitter.parts();
  const std::uint64_t* words = parts.words.data();
  const std::uint32_t* hash = parts.hashes.data();
  const std::size_t open_before = open_branches_.size();
  std::span<Branch> left(parts.branches);
  for (const std::size_t count : parts.counts) {
    const std::span<Branch> branches = left.first(count);
    left = left.subspan(count);
    bool is_open = false;
    for (Branch& branch : branches) {
      if (branch.rest < Splitter::kOpen) continue;
      const std::span subproblem(words, branch.rest - Splitter::kOpen);
      words += subproblem.size();
      branch.rest = Splitter::kOpen + subproblems_.insert(subproblem, *hash++).first;
      is_open = true;
    }
    if (is_open) open_branches_.insert(open_branches_.end(), branches.begin(), branches.end());
    answers_.push_back(is_open ? StateSets::kEmpty : sets_.make(branches));
    ends_.push_back(open_branches_.size());
  }
  reserved_.add(2 * sizeof(Branch) * (open_branches_.size() - open_before));
  work_ += parts.work;
  parts.clear();
}

Set Search::join_answers() {
  for (std::size_t subproblem = answers_.size(); subproblem-- > 0;) {
    const std::size_t begin = subproblem == 0 ? 0 : ends_[subproblem - 1];
    if (begin == ends_[subproblem]) continue;
    std::size_t kept = begin;
    for (std::size_t at = begin; at < ends_[subproblem]; ++at) {
      Branch branch = open_branches_[at];
      if (branch.rest >= Splitter::kOpen) branch.rest = answers_[branch.rest - Splitter::kOpen];
      if (branch.rest != StateSets::kEmpty) open_branches_[kept++] = branch;
    }
    answers_[subproblem] = sets_.make(std::span(open_branches_).subspan(begin, kept - begin));
    job_.stop_if_cancelled();
  }
  return answers_.front();
}

}  // namespace accrue::tile
