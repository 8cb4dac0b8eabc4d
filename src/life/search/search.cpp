#include "accrue/life/search.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <optional>
#include <utility>

#include "life/search/soup_maker.hpp"
#include "life/search/soup_runner.hpp"
#include "runtime/wording.hpp"

namespace accrue::life {
namespace {

constexpr std::uint64_t kLongestBlock = 256;

bool has_trial(const Search& plan) { return !plan.keeps_going && plan.soups > kTrialSoups; }

[[noreturn]] void refuse_explosive(const Rule& rule, std::uint64_t failed, std::uint64_t tried) {
  throw ExplosiveRule(fmt::format(
      "the rule {} is explosive: {} of the first {} soups kept growing or did not settle",
      runtime::quoted(rule.text()), failed, tried));
}

/// A census by the numbers that one SoupRunner gives its objects, which is quick to add to.
class Tally {
 public:
  void add(std::uint64_t soup, bool has_settled, const SoupRunner& runner) {
    if (rest_.soups++ == 0) first_ = soup;
    if (!has_settled) return rest_.unfinished.push_back(soup);
    for (const std::size_t object : runner.objects()) {
      if (object >= entries_.size()) entries_.resize(object + 1);
      auto& [count, samples] = entries_[object];
      if (count++ == 0) seen_.push_back(object);
      if (samples.size() < Census::kMostSamples && (samples.empty() || samples.back() != soup)) {
        samples.push_back(soup);
      }
    }
  }

  /// Leaves the tally empty.
  Census take(const SoupRunner& runner) {
    for (const std::size_t object : seen_) {
      rest_.entries[runner.code(object)] = std::exchange(entries_[object], {});
    }
    seen_.clear();
    if (rest_.soups > 0) rest_.searched[first_] = first_ + rest_.soups;
    return std::exchange(rest_, {});
  }

 private:
  std::vector<Census::Entry> entries_;
  std::vector<std::size_t> seen_;
  Census rest_;
  std::uint64_t first_ = 0;
};

/// Hands out blocks of soups, and merges their censuses in order, so that what has been counted is
/// always the first so many.
class BlockQueue {
 public:
  BlockQueue(const Search& plan, Census& counted, unsigned threads)
      : plan_(plan), counted_(counted), threads_(threads) {}

  /// The first soup of a block, counted from the search's, and its length; 0 if none is left.
  /// Blocks start short, since a soup may take seconds, and end short, so that threads end
  /// together.
  std::pair<std::uint64_t, std::uint64_t> next_block() {
    const std::scoped_lock lock(mutex_);
    const std::uint64_t left = has_failed_ ? 0 : plan_.soups - handed_out_;
    const std::uint64_t share = std::min(handed_out_ / 2, left) / (std::uint64_t{8} * threads_);
    const std::uint64_t length = std::min(left, std::clamp<std::uint64_t>(share, 1, kLongestBlock));
    return {std::exchange(handed_out_, handed_out_ + length), length};
  }

  /// Throws ExplosiveRule. That takes only blocks of one soup, so threads make no difference.
  void enter(std::uint64_t first, Census block) {
    const std::scoped_lock lock(mutex_);
    if (block.soups > 0) waiting_.emplace(first, std::move(block));
    while (!is_explosive() && !waiting_.empty() && waiting_.begin()->first == done_) {
      const Census next = std::move(waiting_.extract(waiting_.begin()).mapped());
      counted_.merge(next);
      if (done_ < kTrialSoups) failed_trials_ += next.unfinished.size();
      done_ += next.soups;
    }
    if (is_explosive()) refuse_explosive(plan_.rule, failed_trials_, done_);
  }

  void fail() { has_failed_ = true; }
  [[nodiscard]] bool has_failed() const { return has_failed_; }
  [[nodiscard]] std::uint64_t done() const { return done_; }

 private:
  [[nodiscard]] bool is_explosive() const {
    return has_trial(plan_) && 2 * failed_trials_ > kTrialSoups;
  }

  const Search& plan_;
  Census& counted_;
  unsigned threads_;
  std::mutex mutex_;
  std::uint64_t handed_out_ = 0;
  std::atomic<std::uint64_t> done_ = 0;
  std::uint64_t failed_trials_ = 0;
  std::map<std::uint64_t, Census> waiting_;
  std::atomic<bool> has_failed_ = false;
};

/// Sparse growth would take minutes to reach a limit, so the first soups get a short look first.
void refuse_if_spreading(const Search& plan, const SoupMaker& maker, const SoupRunner::Plans& plans,
                         const runtime::Job& job) {
  if (!has_trial(plan) || plan.rule.topology() != Topology::kUnbounded) return;
  SoupRunner runner(plans, plan.limits, job.execution(),
                    [&](std::uint64_t) { job.report({"soup", 0, plan.soups}); });
  Runs cells;
  for (std::uint64_t tried = 0, failed = 0; 2 * (tried - failed) < kTrialSoups;) {
    maker.make(plan.first + tried++, cells, runner.memory());
    if (runner.looks_explosive(cells)) ++failed;
    if (2 * failed > kTrialSoups) refuse_explosive(plan.rule, failed, tried);
  }
}

/// Ends a thread's work because another has thrown.
struct Abandoned {};

void run_blocks(const Search& plan, const SoupMaker& maker, const SoupRunner::Plans& plans,
                BlockQueue& blocks, const runtime::Job& job) {
  const auto pause = [&](std::uint64_t /*generation*/ = 0) {
    if (blocks.has_failed()) throw Abandoned();
    job.report({"soup", blocks.done(), plan.soups});
  };
  SoupRunner runner(plans, plan.limits, job.execution(), pause);
  Tally tally;
  Runs cells;
  for (auto block = blocks.next_block(); block.second > 0; block = blocks.next_block()) {
    const std::uint64_t first = plan.first + block.first;
    try {
      pause();
      for (std::uint64_t soup = first; soup < first + block.second; ++soup) {
        maker.make(soup, cells, runner.memory());
        tally.add(soup, runner.settle(cells, SoupRunner::Patience::kUntilPeriodicGrowth), runner);
      }
    } catch (...) {
      blocks.enter(block.first, tally.take(runner));
      throw;
    }
    blocks.enter(block.first, tally.take(runner));
  }
}

}  // namespace

void search_with_hash(const Sha256Function& hash, const Search& plan, Census& counted,
                      const Execution& execution) {
  if (plan.soups > UINT64_MAX - plan.first) throw InputError("no soup is numbered past 2^64 - 2");
  const SoupMaker maker(plan, hash);
  const SoupRunner::Plans plans(plan.rule);
  const runtime::Job job(execution, "this search");
  refuse_if_spreading(plan, maker, plans, job);
  BlockQueue blocks(plan, counted, job.workers().count());
  const auto threads = std::min<std::uint64_t>(job.workers().count(), plan.soups);
  job.workers().for_each(static_cast<std::size_t>(threads), [&](std::size_t, unsigned) {
    try {
      run_blocks(plan, maker, plans, blocks, job);
    } catch (const Abandoned&) {
      return;
    } catch (...) {
      blocks.fail();
      throw;
    }
  });
}

}  // namespace accrue::life
