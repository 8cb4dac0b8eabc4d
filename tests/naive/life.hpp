#pragma once

// Larger than Life, by visiting every neighbour of every cell.

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <set>
#include <utility>
#include <vector>

namespace accrue::naive {

/// The states that are not 0, by (x, y).
using Cells = std::map<std::pair<std::int64_t, std::int64_t>, int>;

struct LifeRule {
  int range = 1;
  int states = 2;
  /// The letter after N. With '@', 'W' or 'P', for a MAP, the weights are in `table`, row by row.
  char shape = 'M';
  std::vector<int> table;
  std::vector<int> state_weights;
  bool alternates = false;
  std::set<int> survival;
  std::set<int> birth;
  /// 'P' for a plane, 'T' for a torus, or 0.
  char grid = 0;
  int width = 0;
  int height = 0;
};

inline int weight_of(const LifeRule& rule, int dx, int dy) {
  const int r = rule.range;
  const int across = std::abs(dx);
  const int down = std::abs(dy);
  const bool is_centre = dx == 0 && dy == 0;
  if (rule.shape == 'L') return !is_centre && down <= r && across <= 2 * r - down + (dy < 0);
  if (across > r || down > r) return 0;
  if (rule.shape == 'G') return (r + 1 - across) * (r + 1 - down);
  if (!rule.table.empty()) return rule.table[(dy + r) * (2 * r + 1) + dx + r];
  if (is_centre) return 0;
  const bool on_axis = dx == 0 || dy == 0;
  switch (rule.shape) {
    case 'N': return across + down <= r;
    case 'C': return dx * dx + dy * dy <= r * r + r;
    case '2': return dx * dx + dy * dy <= r * r;
    case 'B': return (across + down) % 2;
    case 'D': return 1 - (across + down) % 2;
    case '+': return on_axis;
    case 'X': return across == down;
    case '*': return on_axis || across == down;
    case '#': return across == 1 || down == 1;
    case 'H': return std::abs(dx - dy) <= r;
    case 'A': return on_axis || dx == dy;
    case '3': return on_axis ? dx + dy < 0 : dx == dy && dx > 0;
    default: return 1;
  }
}

/// A rectangle of cells that holds the next generation.
class LifeField {
 public:
  LifeField(const LifeRule& rule, const Cells& cells) : rule_(rule) {
    if (rule.grid != 0) {
      left_ = -(rule.width / 2), top_ = -(rule.height / 2);
      width_ = rule.width, height_ = rule.height;
    } else if (!cells.empty()) {
      const auto [highest, lowest] = std::ranges::minmax_element(
          cells, {}, [](const auto& cell) { return cell.first.second; });
      const int margin = 2 * rule.range;
      left_ = cells.begin()->first.first - margin, top_ = highest->first.second - margin;
      width_ = cells.rbegin()->first.first + margin + 1 - left_;
      height_ = lowest->first.second + margin + 1 - top_;
    }
    states_.resize(width_ * height_);
    for (const auto& [at, state] : cells)
      states_[(at.second - top_) * width_ + at.first - left_] = state;
    for (int dy = -rule.range; dy <= rule.range; ++dy) {
      for (int dx = -2 * rule.range; dx <= 2 * rule.range; ++dx) {
        if (const int weight = weight_of(rule, dx, dy)) neighbours_.push_back({dx, dy, weight});
      }
    }
  }

  [[nodiscard]] Cells next() const {
    Cells cells;
    for (std::int64_t x = 0; x < width_; ++x) {
      for (std::int64_t y = 0; y < height_; ++y) {
        const int state = at(x, y);
        const bool holds =
            state <= 1 && (state == 0 ? rule_.birth : rule_.survival).contains(count(x, y));
        const int next = holds ? 1 : state == 0 ? 0 : (state + 1) % rule_.states;
        if (next != 0) cells.emplace_hint(cells.end(), std::pair(left_ + x, top_ + y), next);
      }
    }
    return cells;
  }

  /// The weighted count of the cell (x, y) from the field's corner.
  [[nodiscard]] int count(std::int64_t x, std::int64_t y) const {
    const std::int64_t parity = rule_.grid != 0 ? x + y : left_ + x + top_ + y;
    const int flip = rule_.alternates && parity % 2 != 0 ? -1 : 1;
    int sum = 0;
    for (const auto [dx, dy, weight] : neighbours_) {
      const int state = at(x + dx, y + flip * dy);
      sum += weight * (rule_.state_weights.empty() ? state == 1 : rule_.state_weights[state]);
    }
    return sum;
  }

  [[nodiscard]] std::pair<std::int64_t, std::int64_t> size() const { return {width_, height_}; }

 private:
  struct Neighbour {
    int dx, dy, weight;
  };

  [[nodiscard]] int at(std::int64_t x, std::int64_t y) const {
    if (x >= 0 && x < width_ && y >= 0 && y < height_) return states_[y * width_ + x];
    if (rule_.grid != 'T') return 0;
    return states_[(y % height_ + height_) % height_ * width_ + (x % width_ + width_) % width_];
  }

  const LifeRule& rule_;
  std::int64_t left_ = 0;
  std::int64_t top_ = 0;
  std::int64_t width_ = 0;
  std::int64_t height_ = 0;
  std::vector<int> states_;
  std::vector<Neighbour> neighbours_;
};

inline Cells step(const LifeRule& rule, Cells cells, int generations) {
  for (; generations > 0; --generations) cells = LifeField(rule, cells).next();
  return cells;
}

}  // namespace accrue::naive
