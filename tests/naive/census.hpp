#pragma once

// The objects of a pattern that settled long ago, by trying every way to cut it up.

#include <bit>
#include <functional>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "naive/life.hpp"

namespace accrue::naive {

using LifeStep = std::function<Cells(const Cells&)>;

inline bool come_within(const Cells& a, const Cells& b, int distance) {
  for (const auto& [p, p_state] : a) {
    for (const auto& [q, q_state] : b) {
      if (std::abs(p.first - q.first) <= distance && std::abs(p.second - q.second) <= distance) {
        return true;
      }
    }
  }
  return false;
}

inline std::vector<Cells> islands_of(const Cells& cells, int distance) {
  std::vector<Cells> islands;
  for (const auto& cell : cells) {
    const Cells alone{cell};
    Cells joined = alone;
    std::erase_if(islands, [&](const Cells& island) {
      if (!come_within(alone, island, distance)) return false;
      joined.insert(island.begin(), island.end());
      return true;
    });
    islands.push_back(joined);
  }
  return islands;
}

inline Cells in_corner(const Cells& cells) {
  std::int64_t top = INT64_MAX;
  for (const auto& [at, state] : cells) top = std::min(top, at.second);
  Cells moved;
  for (const auto& [at, state] : cells) {
    moved[{at.first - cells.begin()->first.first, at.second - top}] = state;
  }
  return moved;
}

/// From `cells` to their return, both included, after a multiple of `beat` steps.
inline std::vector<Cells> phases_of(const Cells& cells, const LifeStep& step, int beat) {
  std::vector<Cells> phases{cells};
  do {
    if (phases.size() > 2000) throw std::logic_error("the twin's pattern has not settled");
    for (int i = 0; i < beat; ++i) phases.push_back(step(phases.back()));
  } while (in_corner(phases.back()) != in_corner(cells));
  return phases;
}

inline std::string spell_plane(const Cells& cells, int states, int plane) {
  const std::string digits = "0123456789abcdefghijklmnopqrstuvwxyz";
  std::vector<std::vector<int>> strips;
  for (const auto& [at, state] : cells) {
    if (((state == 1 ? 1 : 4 * (states - 1 - state) + 2) >> plane) % 2 == 0) continue;
    strips.resize(std::max<std::size_t>(strips.size(), at.second / 5 + 1));
    std::vector<int>& strip = strips[at.second / 5];
    strip.resize(std::max<std::size_t>(strip.size(), at.first + 1));
    strip[at.first] += 1 << at.second % 5;
  }
  std::string text;
  for (const std::vector<int>& strip : strips) {
    for (const int column : strip) text += digits[column];
    text += 'z';
  }
  for (int zeros = 39; zeros >= 2; --zeros) {
    const std::string shorter = zeros == 2 ? "w"
                                : zeros == 3
                                    ? "x"
                                    : "y" + std::string(1, zeros == 4 ? '-' : digits[zeros - 4]);
    for (std::size_t at = 0; (at = text.find(std::string(zeros, '0'))) < text.size();) {
      text.replace(at, zeros, shorter);
    }
  }
  std::ranges::replace(text, '-', '0');
  return text.empty() ? "0" : text.substr(0, text.size() - 1);
}

inline Cells turned_in_corner(const Cells& cells, int turn) {
  Cells turned;
  for (const auto& [at, state] : cells) {
    const std::int64_t x = turn % 2 == 0 ? at.first : -at.first;
    const std::int64_t y = turn / 2 % 2 == 0 ? at.second : -at.second;
    turned[turn < 4 ? std::pair(x, y) : std::pair(y, x)] = state;
  }
  return in_corner(turned);
}

/// For a rule with all eight orientations of the square.
inline std::string apgcode(const std::vector<Cells>& phases, int states, int beat) {
  std::set<std::pair<std::size_t, std::string>> forms;
  for (std::size_t phase = 0; phase < phases.size(); phase += beat) {
    for (int turn = 0; turn < 8; ++turn) {
      const Cells turned = turned_in_corner(phases[phase], turn);
      std::string form;
      for (int plane = 0; plane < (states == 2 ? 1 : 10); ++plane) {
        form += "_" + spell_plane(turned, states, plane);
      }
      while (form.ends_with("_0")) form.resize(form.size() - 2);
      forms.emplace(form.size(), form);
    }
  }
  const std::size_t period = phases.size() - 1;
  const std::string kind = phases.back() != phases[0] ? "xq" : period > 1 ? "xp" : "xs";
  return kind + std::to_string(kind == "xs" ? phases[0].size() : period) + forms.begin()->second;
}

/// Whether the two run alone as they do together, and never touch.
inline bool run_apart(Cells a, Cells b, const std::vector<Cells>& phases, const LifeStep& step) {
  const Cells first = in_corner(a);
  for (std::size_t phase = 1; phase < phases.size(); ++phase) {
    const Cells next_a = step(a);
    const Cells next_b = step(b);
    Cells both = next_a;
    both.insert(next_b.begin(), next_b.end());
    if (both != phases[phase] || come_within(next_a, next_b, 1) || come_within(a, next_b, 1) ||
        come_within(next_a, b, 1)) {
      return false;
    }
    a = next_a;
    b = next_b;
  }
  return in_corner(a) == first;
}

inline void count_objects(const Cells& cells, const LifeStep& step, int states, int beat,
                          std::map<std::string, std::uint64_t>& counts) {
  const std::vector<Cells> phases = phases_of(cells, step, beat);
  const std::vector<Cells> islands = islands_of(cells, 1);
  for (int size = 1; size <= std::ssize(islands) / 2; ++size) {
    for (unsigned chosen = 1; chosen < 1U << islands.size(); ++chosen) {
      if (std::popcount(chosen) != size) continue;
      Cells halves[2];
      for (std::size_t i = 0; i < islands.size(); ++i) {
        halves[chosen >> i & 1].insert(islands[i].begin(), islands[i].end());
      }
      if (!run_apart(halves[0], halves[1], phases, step)) continue;
      for (const Cells& half : halves) count_objects(half, step, states, beat, counts);
      return;
    }
  }
  ++counts[apgcode(phases, states, beat)];
}

/// Cells more than `distance` apart must be sure to leave each other alone.
inline std::map<std::string, std::uint64_t> census(const Cells& cells, const LifeStep& step,
                                                   int distance, int states, int beat) {
  std::map<std::string, std::uint64_t> counts;
  for (const Cells& island : islands_of(cells, distance)) {
    count_objects(island, step, states, beat, counts);
  }
  return counts;
}

}  // namespace accrue::naive
