// A search that is saved in a checkpoint, or shared among the ranks of a team.

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <bit>
#include <deque>
#include <ranges>
#include <utility>

#include "accrue/life/search.hpp"
#include "io/files/long_job.hpp"
#include "io/files/packing.hpp"
#include "io/text.hpp"
#include "life/search/soup_maker.hpp"
#include "runtime/wording.hpp"

namespace accrue::life {
namespace {

using runtime::Range;
using Clock = std::chrono::steady_clock;
/// Numbers of soups, in rising order.
using Ranges = std::deque<Range>;

constexpr std::string_view kSearchStage = "search";

std::string packed(const Census& census) {
  io::Packer packer;
  packer.number(census.soups).numbers(census.unfinished).number(census.entries.size());
  for (const auto& [code, entry] : census.entries)
    packer.text(code).number(entry.count).numbers(entry.samples);
  return packer.bytes();
}

Census unpacked_census(std::string_view bytes) {
  io::Unpacker unpacker(bytes);
  Census census{.soups = unpacker.number()};
  census.unfinished = unpacker.numbers();
  for (std::uint64_t kinds = unpacker.number(); kinds > 0; --kinds) {
    const std::string code = unpacker.text();
    census.entries[code] = {unpacker.number(), unpacker.numbers()};
  }
  return census;
}

std::uint64_t soups_in(const Ranges& ranges) {
  std::uint64_t soups = 0;
  for (const Range range : ranges) soups += range.size();
  return soups;
}

Ranges take_first(std::uint64_t soups, Ranges& ranges) {
  Ranges taken;
  while (soups > 0 && !ranges.empty()) {
    Range& front = ranges.front();
    taken.push_back({front.begin, front.begin + std::min(soups, front.size())});
    soups -= taken.back().size();
    front.begin = taken.back().end;
    if (front.size() == 0) ranges.pop_front();
  }
  return taken;
}

void put_back(const Ranges& earlier, Ranges& ranges) {
  for (const auto& range : std::views::reverse(earlier)) {
    if (ranges.empty() || ranges.front().begin != range.end) ranges.push_front(range);
    ranges.front().begin = range.begin;
  }
}

class SharedSearch {
 public:
  SharedSearch(const Search& plan, Census& counted, Team& team, const Execution& execution)
      : plan_(plan), counted_(counted), team_(team), execution_(execution) {}

  /// Goes in rounds, which end at one time on every rank, and offers `checkpoint`, unless that is
  /// null, after each.
  void run(io::Checkpoint* checkpoint) {
    // A rank that runs out of soups waits for the round to end, and each round learns its objects
    // anew.
    constexpr io::Seconds kLongestSharedRound{20};
    io::Seconds round = checkpoint != nullptr ? checkpoint->interval() : kLongestSharedRound;
    if (team_.size() > 1) round = std::min(round, kLongestSharedRound);

    checkpoint != nullptr && checkpoint->resumed().name == kSearchStage ? resume(*checkpoint)
                                                                        : start();
    while (!is_done()) {
      run_round(round);
      if (is_done()) break;
      if (checkpoint != nullptr) {
        save(*checkpoint);
      } else if (team_.any(is_cancelled())) {
        throw Cancelled();
      }
    }
    if (checkpoint != nullptr) save(*checkpoint);
  }

 private:
  /// Every rank tries the first soups, as one process would, and so agrees on an explosive rule.
  void start() {
    if (plan_.soups > UINT64_MAX - plan_.first)
      return search_with_hash(sha256, plan_, counted_, execution_);
    Search trial = plan_;
    trial.soups = std::min(plan_.soups, kTrialSoups + 1);
    search_with_hash(sha256, trial, counted_, execution_);
    if (trial.soups < plan_.soups) left_ = {{plan_.first + trial.soups, plan_.first + plan_.soups}};
  }

  /// The stage's words are the bytes of the census, and then the ends of the ranges that are left.
  void resume(io::Checkpoint& checkpoint) {
    const runtime::Journal::Words words = checkpoint.resumed().words;
    for (std::size_t at = 1; at + 1 < words.size(); at += 2)
      left_.push_back({words[at], words[at + 1]});
    std::string census(team_.rank() == 0 ? words.at(0) : 0, '\0');
    checkpoint.load(std::as_writable_bytes(std::span(census)));
    if (team_.rank() > 0) return;
    counted_ = unpacked_census(census);
    std::uint64_t next = plan_.first;
    for (const Range range : left_) note_searched({std::exchange(next, range.end), range.begin});
    note_searched({next, plan_.first + plan_.soups});
  }

  void save(io::Checkpoint& checkpoint) const {
    const std::string census = team_.rank() == 0 ? packed(counted_) : "";
    runtime::Journal::Stage stage{std::string(kSearchStage), {census.size()}};
    for (const Range range : left_) stage.words.insert(stage.words.end(), {range.begin, range.end});
    const auto bytes = std::as_bytes(std::span(census));
    is_done() ? checkpoint.finish(stage, bytes) : checkpoint.offer(stage, bytes);
  }

  [[nodiscard]] bool is_done() const { return left_.empty(); }
  [[nodiscard]] bool is_cancelled() const { return runtime::is_cancelled(execution_); }

  /// Gives each rank more soups than it is likely to run, and takes back the rest.
  void run_round(io::Seconds length) {
    const std::uint64_t left = soups_in(left_);
    const std::uint64_t each = std::min(quota_, runtime::share_of(left, 0, team_.size()).size());
    std::vector<Ranges> shares;
    while (shares.size() < team_.size()) shares.push_back(take_first(each, left_));

    const Census own = run_share(shares[team_.rank()], length, plan_.soups - left);
    const std::vector<std::uint64_t> done = team_.from_all(own.soups);
    for (const std::string& census : team_.to_first(packed(own)))
      counted_.merge(unpacked_census(census));
    for (std::size_t rank = shares.size(); rank-- > 0;) {
      for (const Range range : take_first(done[rank], shares[rank])) note_searched(range);
      put_back(shares[rank], left_);
    }
    const std::uint64_t most = std::ranges::max(done);
    quota_ = runtime::saturating_product(std::max<std::uint64_t>(most, 1), most == each ? 16 : 2);
  }

  /// A packed census does not say which soups it has.
  void note_searched(Range soups) {
    if (soups.size() > 0) counted_.merge({.searched = {{soups.begin, soups.end}}});
  }

  /// The first soups of `share`: at least one, unless the job is cancelled.
  [[nodiscard]] Census run_share(const Ranges& share, io::Seconds length,
                                 std::uint64_t done_before) const {
    Census census;
    std::uint64_t in_earlier_ranges = 0;
    std::atomic<bool> stop = false;
    Execution timed = execution_;
    timed.cancel = &stop;
    timed.on_progress = [&, start = Clock::now()](const Progress& progress) {
      const std::uint64_t done = in_earlier_ranges + progress.done;
      stop = is_cancelled() || (done > 0 && Clock::now() - start >= length);
      if (!execution_.on_progress) return;
      execution_.on_progress(
          {progress.task, std::min(done_before + done * team_.size(), plan_.soups), plan_.soups});
    };
    Search part = plan_;
    part.keeps_going = true;
    try {
      for (const Range range : share) {
        in_earlier_ranges = census.soups;
        part.first = range.begin;
        part.soups = range.size();
        search_with_hash(sha256, part, census, timed);
      }
    } catch (const Cancelled&) {
      return census;
    }
    return census;
  }

  const Search& plan_;
  Census& counted_;
  Team& team_;
  const Execution& execution_;
  Ranges left_;
  std::uint64_t quota_ = 1 << 20;
};

/// The name that the first release gave the job. Checkpoints hold it, so it must never change.
std::string first_release_name(const Search& plan) {
  const auto& [symmetry, width, height, density] = plan.recipe;
  io::Packer details;
  details.text(io::to_lower(symmetry)).number(width).number(height);
  details.number(std::bit_cast<std::uint64_t>(density));
  details.number(plan.limits.max_generations).number(plan.limits.max_population);
  return fmt::format("{} soups of {} from number {} of the root {}, with details {}", plan.soups,
                     plan.rule.text(), plan.first, plan.root, io::digest_of(details));
}

/// The search that the first release ran for `plan`. Some of its soups were not apgsearch's.
Search as_first_released(Search plan, const runtime::Job& job) {
  const bool keeps_at_sign = plan.root.starts_with('@');
  if (keeps_at_sign) plan.root.insert(0, "@");
  Search former = plan;
  former.recipe.symmetry += kFirstLayout;
  const bool has_other_layout = search_soup(former, plan.first) != search_soup(plan, plan.first);
  if (has_other_layout) plan = former;
  if (keeps_at_sign || has_other_layout) {
    job.warn(
        fmt::format("the checkpoint began with soups that are not apgsearch's, and goes on with "
                    "them; they are those of the root {} and the symmetry {}",
                    runtime::quoted(plan.root), plan.recipe.symmetry));
  }
  return plan;
}

}  // namespace

Search search(const Search& plan, Census& counted, const LongRun& run, const Execution& execution) {
  if (run.is_plain()) {
    search_with_hash(sha256, plan, counted, execution);
    return plan;
  }
  const runtime::Job job(execution, "this search");
  const std::string former_name = first_release_name(plan);
  io::LongJob long_job(run, former_name + ", as in apgsearch", former_name, job.execution());
  io::Checkpoint* checkpoint = long_job.checkpoint();
  const bool is_former = checkpoint != nullptr && checkpoint->job() == former_name;
  Search searched = is_former ? as_first_released(plan, job) : plan;
  Census own;  // The checkpoint must not hold what `counted` had before.
  try {
    SharedSearch(searched, own, long_job.team(), job.execution()).run(checkpoint);
  } catch (...) {
    counted.merge(own);
    throw;
  }
  counted.merge(own);
  return searched;
}

}  // namespace accrue::life
