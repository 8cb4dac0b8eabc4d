#include "cluster/shared_search.hpp"

#include <algorithm>
#include <atomic>
#include <deque>
#include <ranges>
#include <utility>

#include "io/files/packing.hpp"
#include "runtime/job.hpp"
#include "runtime/memory_budget.hpp"

namespace accrue::cluster {
namespace {

using runtime::Range;
using Clock = std::chrono::steady_clock;
/// Numbers of soups, in rising order.
using Ranges = std::deque<Range>;

constexpr std::string_view kSearchStage = "search";

std::string packed(const life::Census& census) {
  io::Packer packer;
  packer.number(census.soups).numbers(census.unfinished).number(census.entries.size());
  for (const auto& [code, entry] : census.entries)
    packer.text(code).number(entry.count).numbers(entry.samples);
  return packer.bytes();
}

life::Census unpacked_census(std::string_view bytes) {
  io::Unpacker unpacker(bytes);
  life::Census census{.soups = unpacker.number()};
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
  SharedSearch(const life::Search& plan, const life::DigestSource& digests, life::Census& counted,
               Team& team, const Execution& execution)
      : plan_(plan), digests_(digests), counted_(counted), team_(team), execution_(execution) {}

  /// Every rank tries the first soups, as one process would, and so agrees on an explosive rule.
  void start() {
    if (plan_.soups > UINT64_MAX - plan_.first)
      return life::search(plan_, digests_, counted_, execution_);
    life::Search trial = plan_;
    trial.soups = std::min(plan_.soups, life::kTrialSoups + 1);
    life::search(trial, digests_, counted_, execution_);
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

  /// Deals each rank more soups than it is likely to run, and takes back the rest.
  void run_round(io::Seconds length) {
    const std::uint64_t left = soups_in(left_);
    const std::uint64_t each = std::min(quota_, runtime::share_of(left, 0, team_.size()).size());
    std::vector<Ranges> hands;
    while (hands.size() < team_.size()) hands.push_back(take_first(each, left_));

    const life::Census own = run_hand(hands[team_.rank()], length, plan_.soups - left);
    const std::vector<std::uint64_t> done = team_.from_all(own.soups);
    for (const std::string& census : team_.to_first(packed(own)))
      counted_.merge(unpacked_census(census));
    for (std::size_t rank = hands.size(); rank-- > 0;) {
      for (const Range range : take_first(done[rank], hands[rank])) note_searched(range);
      put_back(hands[rank], left_);
    }
    const std::uint64_t most = std::ranges::max(done);
    quota_ = runtime::saturating_product(std::max<std::uint64_t>(most, 1), most == each ? 16 : 2);
  }

 private:
  /// A packed census does not say which soups it has.
  void note_searched(Range soups) {
    if (soups.size() > 0) counted_.merge({.searched = {{soups.begin, soups.end}}});
  }

  /// The first soups of `hand`: at least one, unless the job is cancelled.
  [[nodiscard]] life::Census run_hand(const Ranges& hand, io::Seconds length,
                                      std::uint64_t done_before) const {
    life::Census census;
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
    try {
      for (const Range range : hand) {
        in_earlier_ranges = census.soups;
        life::search({plan_.rule, range.begin, range.size(), plan_.recipe, plan_.limits, true},
                     digests_, census, timed);
      }
    } catch (const Cancelled&) {
      return census;
    }
    return census;
  }

  const life::Search& plan_;
  const life::DigestSource& digests_;
  life::Census& counted_;
  Team& team_;
  const Execution& execution_;
  Ranges left_;
  std::uint64_t quota_ = 1 << 20;
};

}  // namespace

void search_together(const life::Search& plan, const life::DigestSource& digests,
                     life::Census& counted, Team& team, io::Checkpoint* checkpoint,
                     const Execution& execution) {
  // A rank that runs out of soups waits for the round to end, and each round learns its objects
  // anew.
  constexpr io::Seconds kLongestSharedRound{20};
  io::Seconds round = checkpoint != nullptr ? checkpoint->interval() : kLongestSharedRound;
  if (team.size() > 1) round = std::min(round, kLongestSharedRound);

  SharedSearch search(plan, digests, counted, team, execution);
  checkpoint != nullptr && checkpoint->resumed().name == kSearchStage ? search.resume(*checkpoint)
                                                                      : search.start();
  while (!search.is_done()) {
    search.run_round(round);
    if (search.is_done()) break;
    if (checkpoint != nullptr) {
      search.save(*checkpoint);
    } else if (team.any(search.is_cancelled())) {
      throw Cancelled();
    }
  }
  if (checkpoint != nullptr) search.save(*checkpoint);
}

}  // namespace accrue::cluster
