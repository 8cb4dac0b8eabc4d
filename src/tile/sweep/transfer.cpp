#include "tile/sweep/transfer.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <map>
#include <optional>
#include <tuple>
#include <utility>

#include "runtime/wording.hpp"
#include "tile/states/frontier.hpp"

namespace accrue::tile {
namespace {

using Block = Transfer::Block;
using Run = Transfer::Run;

/// Finds the additions of one step by walking its two layers and its moves together.
class Compiler {
 public:
  Compiler(const Frontier& frontier, std::size_t visited, Transfer& transfer, Job& job)
      : frontier_(frontier),
        sets_(frontier.sets()),
        visited_(visited),
        transfer_(transfer),
        job_(job),
        reserved_(job.budget()),
        subproblems_(job.budget()) {}

  void compile(Set from, Set moves, Set to) {
    transfer_.roots.push_back(seal(draft(0, from, moves, to)));
  }

 private:
  /// A block with no singles yet, so that its runs can still be joined to a neighbour's.
  struct Draft {
    Block block;
    std::optional<std::uint32_t> sealed_as;
  };

  /// A call costs about as much as this many additions, so a smaller block is copied instead.
  static constexpr std::size_t kSmallestCall = 64;
  static constexpr std::uint64_t kShortestRun = 6;

  Draft& draft(std::size_t level, Set from, Set moves, Set to) {
    const auto [subproblem, is_new] =
        subproblems_.insert(std::array<std::uint64_t, 2>{std::uint64_t{from} << 32 | to, moves});
    if (!is_new) return drafts_[subproblem];
    job_.stop_if_cancelled();
    Draft& result = drafts_.emplace_back();
    result.block.sources = sets_.size(from);
    result.block.targets = sets_.size(to);
    for (const Branch& move : sets_.branches(moves)) add_move(result.block, level, from, move, to);
    reserved_.add(sizeof(Draft) + bytes_of(result.block));
    return result;
  }

  void add_move(Block& block, std::size_t level, Set from, const Branch& move, Set to) {
    const Level meaning = frontier_.level(level);
    const bool is_visited = level == visited_;
    const bool is_done = level >= visited_ && move.rest == frontier_.blank(level + 1);
    const auto targets = sets_.branches(to);
    std::vector<std::uint64_t> merged(meaning.merges(is_visited) ? targets.size() : 0);
    std::uint64_t fan_in = 0;
    std::size_t at = 0;
    std::uint64_t target_rank = 0;
    std::uint64_t next_rank = 0;
    for (const Branch& source : sets_.branches(from)) {
      const std::uint64_t size = sets_.size(source.rest);
      const std::uint64_t rank = std::exchange(next_rank, next_rank + size);
      const auto digit = meaning.apply(is_visited, source.digit, move.digit);
      if (!digit) continue;
      // Only the cut of a line can put digits out of order.
      while (at > 0 && targets[at - 1].digit >= *digit)
        target_rank -= sets_.size(targets[--at].rest);
      while (at < targets.size() && targets[at].digit < *digit) {
        target_rank += sets_.size(targets[at++].rest);
      }
      if (at == targets.size() || targets[at].digit != *digit) continue;
      std::uint64_t added = 1;
      if (is_done && source.rest == targets[at].rest) {
        add_run(block, {rank, target_rank, size});
      } else {
        Draft& part = draft(level + 1, source.rest, move.rest, targets[at].rest);
        added = part.block.fan_in;
        add_part(block, part, rank, target_rank);
      }
      fan_in = std::max(fan_in, merged.empty() ? added : merged[at] += added);
    }
    block.fan_in += fan_in;
  }

  void add_part(Block& block, Draft& part, std::uint64_t from, std::uint64_t to) {
    if (part.sealed_as || part.block.runs.size() + part.block.calls.size() >= kSmallestCall) {
      block.calls.push_back({from, to, seal(part)});
      return;
    }
    if (block.runs.empty()) block.runs.reserve(2 * part.block.runs.size());
    for (const Run& run : part.block.runs) {
      add_run(block, {from + run.from, to + run.to, run.length});
    }
    for (const auto& call : part.block.calls) {
      block.calls.push_back({from + call.from, to + call.to, call.block});
    }
  }

  static void add_run(Block& block, const Run& run) {
    if (!block.runs.empty()) {
      Run& last = block.runs.back();
      if (last.from + last.length == run.from && last.to + last.length == run.to) {
        last.length += run.length;
        return;
      }
    }
    block.runs.push_back(run);
  }

  std::uint32_t seal(Draft& draft) {
    if (draft.sealed_as) return *draft.sealed_as;
    Block& block = transfer_.blocks.emplace_back(std::move(draft.block));
    // A loop of a few turns costs more in mispredicted branches than it saves.
    for (const Run& run : std::exchange(block.runs, {})) {
      if (run.length >= kShortestRun || std::max(run.from, run.to) + run.length > UINT32_MAX) {
        block.runs.push_back(run);
        continue;
      }
      for (std::uint64_t at = 0; at < run.length; ++at) {
        block.singles.push_back(
            {static_cast<std::uint32_t>(run.from + at), static_cast<std::uint32_t>(run.to + at)});
      }
    }
    transfer_.reserved.add(sizeof(Block) + bytes_of(block));
    draft.sealed_as = transfer_.blocks.size() - 1;
    return *draft.sealed_as;
  }

  static std::uint64_t bytes_of(const Block& block) {
    return block.singles.capacity() * sizeof(Transfer::Single) +
           block.runs.capacity() * sizeof(Run) + block.calls.capacity() * sizeof(Transfer::Call);
  }

  const Frontier& frontier_;
  const StateSets& sets_;
  std::size_t visited_;
  Transfer& transfer_;
  const Job& job_;
  runtime::Reservation reserved_;
  Interner<std::uint64_t> subproblems_;
  std::deque<Draft> drafts_;
};

}  // namespace

Transfers::Transfers(const Frontier& frontier, std::span<const Step* const> steps,
                     const std::vector<Set>& layers, std::uint64_t bytes_per_state, unsigned ranks,
                     Job& job)
    : peaks_(steps.size() + 1) {
  for (std::size_t step = steps.size(); step-- > 0;) {
    peaks_[step] = std::max(peaks_[step + 1], frontier.sets().size(layers[step + 1]));
  }
  const std::uint64_t least_bytes = runtime::saturating_product(
      runtime::share_of(peaks_[0], 0, ranks).size(), 2 * bytes_per_state);
  if (least_bytes > job.budget().limit()) {
    throw too_many_states(peaks_[0],
                          "which take at least " + runtime::format_size(least_bytes) +
                              (ranks > 1 ? " on each rank" : ""),
                          job.budget());
  }

  std::map<std::tuple<const Step*, Set, Set>, std::uint32_t> numbers;
  std::vector<std::size_t> first_uses;
  order_.reserve(steps.size());
  for (std::size_t step = 0; step < steps.size(); ++step) {
    const auto [entry, is_new] =
        numbers.try_emplace({steps[step], layers[step], layers[step + 1]}, first_uses.size());
    order_.push_back(entry->second);
    if (!is_new) continue;
    first_uses.push_back(step);
    distinct_.push_back({{}, {}, runtime::Reservation(job.budget())});
  }

  const auto compile = [&](std::size_t index, unsigned) {
    report(job, "compiling step", index, first_uses.size(), peaks_[0]);
    const std::size_t step = first_uses[index];
    Compiler compiler(frontier, steps[step]->level, distinct_[index], job);
    for (const Set moves : steps[step]->by_weight) {
      compiler.compile(layers[step], moves, layers[step + 1]);
    }
  };
  constexpr std::uint64_t kBranchesWorthThreads = 5000;
  const runtime::Workers alone({.threads = 1});
  (frontier.sets().stored_branches() < kBranchesWorthThreads ? alone : job.workers())
      .for_each(first_uses.size(), compile);

  for (const Transfer& transfer : distinct_) {
    std::uint64_t sum = 0;
    for (const std::uint32_t root : transfer.roots) sum = 2 * sum + transfer.blocks[root].fan_in;
    fan_in_ = std::max(fan_in_, sum);
  }
  // Past this, a word would have too few bits left for the count itself.
  constexpr std::uint64_t kMostFanIn = 1 << 22;
  if (fan_in_ > kMostFanIn) throw LimitError("too many states lead to one, for a word to add them");
}

}  // namespace accrue::tile
