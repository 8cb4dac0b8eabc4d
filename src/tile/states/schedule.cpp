#include "tile/states/schedule.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "accrue/error.hpp"

namespace accrue::tile {
namespace {

/// A digit of a move that is not 0.
struct Amount {
  std::size_t level;
  Digit digit;
};

/// The levels that count pieces.
struct Counters {
  /// Appends them to `levels`.
  Counters(const Cover& cover, std::vector<Level>& levels) : of_piece(cover.pieces().size()) {
    if (cover.has_tally()) {
      tally = levels.size();
      levels.push_back({Level::Kind::kCounter});
    }
    std::vector<std::size_t> used_once;
    for (std::size_t piece = 0; piece < of_piece.size(); ++piece) {
      const Copies copies = cover.pieces()[piece].use.copies;
      if (copies == Copies{1, 1}) {
        used_once.push_back(piece);
      } else if (copies.is_limited()) {
        of_piece[piece] = {levels.size(), 1};
        levels.push_back({Level::Kind::kCounter, copies.least, copies.most});
      }
    }
    if (used_once.size() > 64) throw LimitError("at most 64 pieces can be marked :once");
    Digit all = 0;
    for (const std::size_t piece : used_once) {
      of_piece[piece] = {levels.size(), all + 1};
      all = 2 * all + 1;
    }
    if (all != 0) levels.push_back({Level::Kind::kOnce, all});
  }

  std::size_t tally = 0;
  std::vector<std::optional<Amount>> of_piece;
};

/// Writes footprints as moves, one visit after another.
class StepMaker {
 public:
  StepMaker(const CellOrder& order, const Tracks& tracks, const Counters& counters,
            Frontier& frontier, Job& job)
      : order_(order),
        tracks_(tracks),
        counters_(counters),
        frontier_(frontier),
        visited_(frontier.levels()),
        sums_(frontier.levels()),
        known_(job.budget()) {}

  const Step& make(CellId id) {
    const std::uint32_t level = tracks_.place(id).level;
    words_ = {level};
    if (id < order_.cover().space().places()) {
      order_.for_each_footprint(order_.ranks()[id], [&](const Footprint& each) { write(each); });
    }
    const auto [number, is_new] = known_.insert(words_);
    if (is_new) steps_.push_back(&frontier_.add_step(level, read_moves()));
    return *steps_[number];
  }

  void pass(CellId id) { ++visited_[tracks_.place(id).level]; }

 private:
  [[nodiscard]] Amount amount_of(CellId id) const {
    const auto [level, index] = tracks_.place(id);
    return {level, Digit{1} << (index - visited_[level]) * frontier_.level(level).bits_each()};
  }

  /// Returns false if a piece to be used once is there twice.
  bool add(const Amount& amount) {
    Digit& sum = sums_[amount.level];
    if (sum == 0) used_.push_back(amount.level);
    const Level::Kind kind = frontier_.level(amount.level).kind;
    const bool is_repeated = (sum & amount.digit) != 0;
    const bool adds = kind == Level::Kind::kPoints || kind == Level::Kind::kCounter;
    sum = adds ? sum + amount.digit : sum | amount.digit;
    return kind != Level::Kind::kOnce || !is_repeated;
  }

  /// A move is its tile, the number of its amounts, and a pair of words for each.
  void write(const Footprint& footprint) {
    for (const CellId id : footprint.cells) add(amount_of(order_.cells()[order_.ranks()[id]]));
    for (const CellId id : footprint.touched) add(amount_of(id));
    bool is_possible = true;
    for (const Placement& placement : footprint.placements) {
      const Orientation& orientation = order_.cover().orientations()[placement.orientation];
      if (orientation.is_tallied) add({counters_.tally, 1});
      if (const auto& use = counters_.of_piece[orientation.piece]) is_possible &= add(*use);
    }
    std::ranges::sort(used_);
    if (is_possible) {
      words_.insert(words_.end(),
                    {footprint.placements.front().orientation, footprint.anchor, used_.size()});
      for (const std::size_t level : used_) words_.insert(words_.end(), {level, sums_[level]});
    }
    for (const std::size_t level : used_) sums_[level] = 0;
    used_.clear();
  }

  [[nodiscard]] std::vector<Move> read_moves() const {
    std::vector<Move> moves{{State(frontier_.levels())}};
    for (auto word = words_.begin() + 1; word != words_.end();) {
      Move move{State(frontier_.levels()),
                {static_cast<std::uint32_t>(word[0]), static_cast<std::uint32_t>(word[1])}};
      std::uint64_t amounts = word[2];
      for (word += 3; amounts-- > 0; word += 2) move.cells[word[0]] = word[1];
      const std::uint32_t colours = order_.cover().use_of(move.tile.orientation).colours;
      for (; move.tile.colour < colours; ++move.tile.colour) moves.push_back(move);
    }
    return moves;
  }

  const CellOrder& order_;
  const Tracks& tracks_;
  const Counters& counters_;
  Frontier& frontier_;
  std::vector<std::uint32_t> visited_;
  State sums_;
  std::vector<std::size_t> used_;
  std::vector<std::uint64_t> words_;
  Interner<std::uint64_t> known_;
  std::vector<const Step*> steps_;
};

}  // namespace

Schedule::Schedule(const CellOrder& order, Tracks::Sharing sharing, Job& job)
    : reserved_(job.budget()), has_tally_(order.cover().has_tally()) {
  constexpr std::uint64_t kBytesPerVisit = 48;
  reserved_.add(kBytesPerVisit * order.cover().conditions().end());
  const Tracks tracks(order, sharing, job);
  visits_ = tracks.visits();
  std::vector<Level> levels = tracks.levels();
  const Counters counters(order.cover(), levels);
  frontier_.emplace(std::move(levels), job);

  const int axis = order.route().axis;
  const int slices = order.cover().space().sides()[axis];
  const std::size_t slice = order.is_uniform() && slices > 0 ? visits_.size() / slices : 0;
  const std::size_t period = slice * order.period();
  const std::size_t repeating = slice * std::max(slices - order.cover().reach(axis), 0);
  StepMaker maker(order, tracks, counters, *frontier_, job);
  steps_.reserve(visits_.size() + frontier_->levels());
  for (std::size_t at = 0; at < visits_.size(); maker.pass(visits_[at++])) {
    job.stop_if_cancelled();
    const bool repeats = at >= period && at < repeating;
    steps_.push_back(repeats ? steps_[at - period] : &maker.make(visits_[at]));
  }
  for (std::size_t level = frontier_->levels(); level-- > frontier_->tracks();) {
    steps_.push_back(&frontier_->add_step(level, {{State(frontier_->levels())}}));
  }
}

}  // namespace accrue::tile
