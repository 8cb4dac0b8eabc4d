#include "life/identify/displacement.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <vector>

namespace accrue::life {
namespace {

/// On a grid of triangles, a move must keep each cell pointing the same way, also across a seam.
bool keeps_parity(Offset move, const RuleSpec& rule) {
  if (!rule.neighbourhood.alternates()) return true;
  const bool crosses_odd_seam =
      rule.topology == Topology::kTorus &&
      ((move.dx != 0 && rule.grid.width % 2 != 0) || (move.dy != 0 && rule.grid.height % 2 != 0));
  return ((move.dx ^ move.dy) & 1) == 0 && !crosses_odd_seam;
}

/// Finds the shortest move between two patterns on a torus.
///
/// A move takes some chosen cell of the first onto a cell of the second, so there are only as many
/// candidates as cells. The shortest is tried in full. Where it fails, that place in either pattern
/// becomes a spot check, which rules out most other candidates at a glance: even in a fleet of like
/// ships, a few rounds leave only true moves. Each round is O(population), and stores no cells.
class TorusMatcher {
 public:
  TorusMatcher(const Pattern& from, const Pattern& to, const RuleSpec& rule)
      : from_(from), to_(to), rule_(rule) {
    from.for_each_run([&](const Run& run) { anchor_ = run; });
  }

  std::optional<Offset> shortest_move() {
    std::optional<Offset> move = shortest_candidate();
    while (move && !fits_everywhere(*move)) move = shortest_candidate();
    return move;
  }

 private:
  /// A cell of `from_`, and the cell of `to_` on which a false move put it.
  struct SpotCheck {
    Offset source;
    Offset target;
    std::uint8_t source_state;
    std::uint8_t target_state;
  };

  /// `value`, which is off by one `length` at most, brought among the `length` from `first`.
  static std::int64_t wrapped(std::int64_t value, std::int64_t first, std::int64_t length) {
    if (value < first) return value + length;
    return value - first >= length ? value - length : value;
  }

  [[nodiscard]] Offset shifted(Offset cell, Offset by) const {
    const Box& grid = rule_.grid;
    return {wrapped(cell.dx + by.dx, grid.x, grid.width),
            wrapped(cell.dy + by.dy, grid.y, grid.height)};
  }

  [[nodiscard]] bool passes_spot_checks(Offset move) const {
    return std::ranges::all_of(checks_, [&](const SpotCheck& check) {
      const Offset target = shifted(check.source, move);
      if (to_.at(target.dx, target.dy) != check.source_state) return false;
      const Offset source = shifted(check.target, {-move.dx, -move.dy});
      return from_.at(source.dx, source.dy) == check.target_state;
    });
  }

  [[nodiscard]] std::optional<Offset> shortest_candidate() const {
    const auto the_short_way = [](std::int64_t move, std::int64_t length) {
      return wrapped(move, -((length - 1) / 2), length);
    };
    const auto rank = [](Offset move) {
      return std::tuple(std::abs(move.dx) + std::abs(move.dy), -move.dx, -move.dy);
    };
    std::optional<Offset> best;
    to_.for_each_run([&](const Run& run) {
      if (run.state != anchor_.state) return;
      for (std::int64_t x = run.x; x < run.x + run.length; ++x) {
        const Offset move{the_short_way(x - anchor_.x, rule_.grid.width),
                          the_short_way(run.y - anchor_.y, rule_.grid.height)};
        if (best && rank(*best) < rank(move)) continue;
        if (keeps_parity(move, rule_) && passes_spot_checks(move)) best = move;
      }
    });
    return best;
  }

  /// Keeps the first few misfits as spot checks.
  bool fits_everywhere(Offset move) {
    constexpr std::size_t kChecksPerRound = 16;
    const std::size_t before = checks_.size();
    from_.for_each_run([&](const Run& run) {
      for (Offset source{run.x, run.y};
           source.dx < run.x + run.length && checks_.size() < before + kChecksPerRound;
           ++source.dx) {
        const Offset target = shifted(source, move);
        const std::uint8_t state = to_.at(target.dx, target.dy);
        if (state != run.state) checks_.push_back({source, target, run.state, state});
      }
    });
    // The newest go first, since they catch what got past the others.
    std::rotate(checks_.begin(), checks_.begin() + before, checks_.end());
    return checks_.size() == before;
  }

  const Pattern& from_;
  const Pattern& to_;
  const RuleSpec& rule_;
  Run anchor_;
  std::vector<SpotCheck> checks_;
};

}  // namespace

std::optional<Offset> move_between(const Pattern& from, const Pattern& to, const RuleSpec& rule) {
  if (from == to) return Offset{};
  if (rule.topology == Topology::kPlane) return std::nullopt;
  if (rule.topology == Topology::kTorus) return TorusMatcher(from, to, rule).shortest_move();

  const Box before = from.box();
  const Box after = to.box();
  const Offset move{after.x - before.x, after.y - before.y};
  if (moved(before, move) != after || !keeps_parity(move, rule)) return std::nullopt;
  return from.moved_by(move.dx, move.dy) == to ? std::optional(move) : std::nullopt;
}

}  // namespace accrue::life
