// Each thread searches a stack of its own, and one that runs out takes half of the largest. Ranks
// do the same with each other, between rounds. A checkpoint holds all the stacks, joined end to
// end, and what has been counted so far.

#include "tile/search/shared_search.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <numeric>

#include "accrue/error.hpp"

namespace accrue::tile {
namespace {

class SharedSearch {
 public:
  using Words = runtime::Journal::Words;

  SharedSearch(const SearchPlan& plan, const std::string& stage, Job& job)
      : plan_(plan), cover_(plan.packed()), stage_(stage), job_(job), team_(job.team()) {
    searchers_.push_back(std::make_unique<Searcher>(cover_, job));
    if (job.is_shared_or_saved()) digest_ = cover_.digest();
    if (team_.any(team_.from_all(digest_).front() != digest_)) {
      throw InputError("the ranks chose different searches; give each the same program and input");
    }
  }

  /// The counts by tally, packed.
  Words run() {
    const Job::Unbroken unbroken(job_);
    if (!resume() && team_.rank() == 0) first().push(cover_.start());
    for (;;) {
      const std::uint64_t left = share_among_ranks();
      if (job_.journal() != nullptr) offer_to_journal(left);
      if (left == 0) break;
      report_progress();
      search_for_a_round();
      collect();
    }
    return words_in(team_.from_first(text_of(packed_counts())));
  }

 private:
  using Clock = std::chrono::steady_clock;

  struct Searcher {
    Searcher(const PackedCover& cover, Job& job) : backtracker(cover, job) {}

    Backtracker backtracker;
    /// Since they were last collected: the states taken, and the tilings by their ledgers.
    std::uint64_t states = 0;
    std::map<Words, __uint128_t> tilings;
  };

  /// The words of a stage: these, and then the counts.
  enum Header : std::uint8_t { kDigest, kStatesDone, kStatesLeft, kHeaderWords };

  static std::string text_of(const Words& words) {
    return {reinterpret_cast<const char*>(words.data()), sizeof(std::uint64_t) * words.size()};
  }

  static Words words_in(const std::string& text) {
    Words words(text.size() / sizeof(std::uint64_t));
    std::ranges::copy(text, reinterpret_cast<char*>(words.data()));
    return words;
  }

  Backtracker& first() { return searchers_.front()->backtracker; }

  Backtracker& fullest() {
    const auto size = [](const auto& searcher) { return searcher->backtracker.size(); };
    return (*std::ranges::max_element(searchers_, {}, size))->backtracker;
  }

  [[nodiscard]] std::uint64_t own_states() const {
    std::uint64_t states = 0;
    for (const auto& searcher : searchers_) states += searcher->backtracker.size();
    return states;
  }

  void search_for_a_round() {
    constexpr auto kRound = std::chrono::milliseconds(25);
    const auto deadline = Clock::now() + kRound;
    while (own_states() > 0 && Clock::now() < deadline) {
      // A thread is idle only while there is too little to share, and then that soon changes.
      std::atomic<bool> is_one_idle = !share_among_threads();
      job_.workers().for_each(searchers_.size(), [&](std::size_t at, unsigned) {
        search_until(deadline, is_one_idle, *searchers_[at]);
      });
    }
  }

  void search_until(Clock::time_point deadline, std::atomic<bool>& is_one_idle,
                    Searcher& searcher) const {
    Words ledger;
    const Backtracker::OnTiling count = [&](PackedState state) {
      cover_.read_ledger(state, ledger);
      searcher.tilings[ledger] += state.back();
    };
    while (searcher.backtracker.size() > 0) {
      searcher.states += searcher.backtracker.step(count);
      if (is_one_idle.load(std::memory_order_relaxed) || Clock::now() >= deadline) return;
    }
    is_one_idle = true;
  }

  /// Returns whether every thread that is worth starting has work.
  bool share_among_threads() {
    constexpr double kLeastSecondsPerThread = 1e-3;
    const double worth_starting = plan_.estimate().seconds / kLeastSecondsPerThread;
    const double steps_done = static_cast<double>(states_done_) / kBatch;
    const auto threads = static_cast<std::size_t>(
        std::clamp<double>(std::max(worth_starting, steps_done), 1, job_.workers().count()));
    for (std::size_t at = 0; at < threads; ++at) {
      if (at < searchers_.size() && searchers_[at]->backtracker.size() > 0) continue;
      if (fullest().size() <= kBatch) return false;
      if (at == searchers_.size()) searchers_.push_back(std::make_unique<Searcher>(cover_, job_));
      searchers_[at]->backtracker.push(fullest().give_half());
    }
    return true;
  }

  /// Pairs each rank that has run out with one of the fullest. Returns the states of all of them.
  std::uint64_t share_among_ranks() {
    const Words sizes = team_.from_all(own_states());
    std::vector<unsigned> ranks(sizes.size());
    std::iota(ranks.begin(), ranks.end(), 0);
    std::ranges::stable_sort(ranks, {}, [&](unsigned rank) { return sizes[rank]; });
    const unsigned own = team_.rank();
    const unsigned other = *(ranks.rbegin() + (std::ranges::find(ranks, own) - ranks.begin()));
    if ((sizes[own] == 0) != (sizes[other] == 0)) {
      const Words given = fullest().give_half();
      const auto trade = [&](const Words& sent, std::size_t words) {
        Words received(words);
        team_.trade(other, std::as_bytes(std::span(sent)), other,
                    std::as_writable_bytes(std::span(received)));
        return received;
      };
      first().push(trade(given, trade({given.size()}, 1).front()));
    }
    return std::accumulate(sizes.begin(), sizes.end(), std::uint64_t{0});
  }

  /// Adds what every thread of every rank has found to the counts of rank 0.
  void collect() {
    std::uint64_t states = 0;
    for (const auto& searcher : searchers_) {
      states += std::exchange(searcher->states, 0);
      for (const auto& [ledger, tilings] : std::exchange(searcher->tilings, {})) {
        count_of(cover_.tally(ledger)).add_product(cover_.worth(ledger, tilings), 1);
      }
    }
    for (const std::uint64_t each : team_.from_all(states)) states_done_ += each;
    if (team_.size() == 1) return;
    const std::vector<std::string> all = team_.to_first(text_of(packed_counts()));
    counts_.clear();
    for (const std::string& counts : all) add_counts(words_in(counts));
  }

  Natural& count_of(std::uint64_t tally) {
    if (tally >= counts_.size()) counts_.resize(tally + 1);
    return counts_[tally];
  }

  void add_counts(std::span<const std::uint64_t> words) {
    std::uint64_t tally = 0;
    for (const Integer& count : unpacked(words)) count_of(tally++).add_product(Natural(count), 1);
  }

  [[nodiscard]] Words packed_counts() const {
    std::vector<Integer> counts;
    counts.reserve(counts_.size());
    for (const Natural& count : counts_) counts.push_back(count.to_integer());
    return packed(counts);
  }

  /// The estimate is rough, so the end is never shown as reached.
  void report_progress() const {
    const auto expected = static_cast<std::uint64_t>(std::min(plan_.estimate().states, 1e19));
    report(job_, "searching: partial tiling", states_done_,
           std::max(expected, states_done_ + states_done_ / 20), 0);
  }

  void offer_to_journal(std::uint64_t states_left) {
    runtime::Journal::Stage stage{stage_, packed_counts()};
    stage.words.insert(stage.words.begin(), {digest_, states_done_, states_left});
    Words stacks;
    for (const auto& searcher : searchers_) {
      const auto stack = searcher->backtracker.stack();
      stacks.insert(stacks.end(), stack.begin(), stack.end());
    }
    job_.journal()->offer(stage, std::as_bytes(std::span(stacks)));
  }

  /// Returns false unless the journal has this search in hand.
  bool resume() {
    runtime::Journal* journal = job_.journal();
    if (journal == nullptr || journal->resumed().name != stage_) return false;
    const Words words = journal->resumed().words;
    if (words.size() < kHeaderWords || words[kDigest] != digest_) {
      throw InputError(
          "the checkpoint holds another search than this job's, and has been left alone");
    }
    states_done_ = words[kStatesDone];
    if (team_.rank() == 0) add_counts(std::span(words).subspan(kHeaderWords));
    const std::uint64_t states = (words[kStatesLeft] + team_.rank()) / team_.size();
    const std::uint64_t size = runtime::saturating_product(states, cover_.words());
    job_.budget().require(runtime::saturating_product(size, sizeof(std::uint64_t)));
    Words stack(size);
    journal->load(std::as_writable_bytes(std::span(stack)));
    first().push(stack);
    return true;
  }

  const SearchPlan& plan_;
  const PackedCover& cover_;
  const std::string& stage_;
  Job& job_;
  Team& team_;
  std::uint64_t digest_ = 0;
  std::vector<std::unique_ptr<Searcher>> searchers_;
  /// By all the ranks, in this run and those before it.
  std::uint64_t states_done_ = 0;
  /// By tally.
  std::vector<Natural> counts_;
};

}  // namespace

std::map<std::uint64_t, Integer> count_by_search(const SearchPlan& plan, const std::string& stage,
                                                 Job& job) {
  const std::vector<Integer> counts = unpacked(runtime::remembered(
      job.journal(), stage, [&] { return SharedSearch(plan, stage, job).run(); }));
  std::map<std::uint64_t, Integer> by_tally;
  for (std::size_t tally = 0; tally < counts.size(); ++tally) {
    if (counts[tally] != 0) by_tally.emplace(tally, counts[tally]);
  }
  return by_tally;
}

}  // namespace accrue::tile
