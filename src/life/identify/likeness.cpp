#include "life/identify/likeness.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <tuple>
#include <vector>

namespace accrue::life {
namespace {

/// A pattern's shadow on one axis of a torus: where its depth changes, and by how much.
class Shadow {
 public:
  explicit Shadow(std::int64_t length) : length_(length) {}

  void add(std::int64_t begin, std::int64_t end, std::int64_t depth) {
    change(begin, depth);
    change(end, -depth);
  }

  /// The moves that take this shadow onto `other`, each the short way round.
  [[nodiscard]] std::vector<std::int64_t> moves_onto(const Shadow& other) const {
    std::vector<std::int64_t> moves;
    if (changes_.size() != other.changes_.size()) return moves;
    const auto try_move = [&](std::int64_t move) {
      const bool fits = std::ranges::all_of(changes_, [&](const auto& change) {
        const auto found = other.changes_.find(floor_mod(change.first + move, length_));
        return found != other.changes_.end() && found->second == change.second;
      });
      if (fits) moves.push_back(move > length_ / 2 ? move - length_ : move);
    };
    for (const auto& change : other.changes_) {
      try_move(floor_mod(change.first - changes_.begin()->first, length_));
    }
    for (std::int64_t move = 0; changes_.empty() && move < length_; ++move) try_move(move);
    return moves;
  }

 private:
  void change(std::int64_t at, std::int64_t by) {
    const auto entry = changes_.try_emplace(floor_mod(at, length_)).first;
    entry->second += by;
    if (entry->second == 0) changes_.erase(entry);
  }

  std::int64_t length_;
  std::map<std::int64_t, std::int64_t> changes_;
};

struct Shadows {
  Shadows(const Pattern& pattern, const Box& grid) : across(grid.width), down(grid.height) {
    pattern.for_each_run([&](const Run& run) {
      across.add(run.x, run.x + run.length, run.state);
      down.add(run.y, run.y + 1, run.length * run.state);
    });
  }

  Shadow across;
  Shadow down;
};

/// On a grid of triangles, a move must keep each cell pointing the same way, also across a seam.
bool keeps_parity(Offset move, const RuleSpec& rule) {
  if (!rule.neighbourhood.alternates()) return true;
  const bool crosses_odd_seam =
      rule.topology == Topology::kTorus &&
      ((move.dx != 0 && rule.grid.width % 2 != 0) || (move.dy != 0 && rule.grid.height % 2 != 0));
  return ((move.dx ^ move.dy) & 1) == 0 && !crosses_odd_seam;
}

std::optional<Offset> move_on_torus(const Pattern& from, const Pattern& to, const RuleSpec& rule) {
  const Box& grid = rule.grid;
  const Shadows before(from, grid);
  const Shadows after(to, grid);
  const auto across = before.across.moves_onto(after.across);
  const auto down = before.down.moves_onto(after.down);
  if (across.empty() || down.empty()) return std::nullopt;

  // A few runs rule out most moves. A list of all would be many times the size of the pattern.
  constexpr std::size_t kMostListed = 1 << 14;
  std::vector<Run> listed;
  from.for_each_run([&](const Run& run) {
    if (listed.size() < kMostListed) listed.push_back(run);
  });
  const auto lands = [&](const Run& run, Offset move) {
    const std::int64_t y = grid.y + floor_mod(run.y - grid.y + move.dy, grid.height);
    for (std::int64_t x = run.x - grid.x; x < run.x - grid.x + run.length; ++x) {
      if (to.at(grid.x + floor_mod(x + move.dx, grid.width), y) != run.state) return false;
    }
    return true;
  };
  const auto length = [](Offset move) {
    return std::tuple(std::abs(move.dx) + std::abs(move.dy), -move.dx, -move.dy);
  };
  std::optional<Offset> best;
  for (const std::int64_t dx : across) {
    for (const std::int64_t dy : down) {
      const Offset move{dx, dy};
      if ((best && length(*best) < length(move)) || !keeps_parity(move, rule)) continue;
      bool fits = std::ranges::all_of(listed, [&](const Run& run) { return lands(run, move); });
      if (fits && listed.size() == kMostListed) {
        from.for_each_run([&](const Run& run) { fits = fits && lands(run, move); });
      }
      if (fits) best = move;
    }
  }
  return best;
}

}  // namespace

std::optional<Offset> move_between(const Pattern& from, const Pattern& to, const RuleSpec& rule) {
  if (from == to) return Offset{};
  if (rule.topology == Topology::kPlane) return std::nullopt;
  if (rule.topology == Topology::kTorus) return move_on_torus(from, to, rule);

  const Box before = from.box();
  const Box after = to.box();
  const Offset move{after.x - before.x, after.y - before.y};
  if (moved(before, move) != after || !keeps_parity(move, rule)) return std::nullopt;
  return from.moved_by(move.dx, move.dy) == to ? std::optional(move) : std::nullopt;
}

}  // namespace accrue::life
