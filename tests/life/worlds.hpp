#pragma once

// Random rules and patterns, each both as the twin and as the library takes it.

#include <fmt/format.h>

#include <string>

#include "accrue/life/files.hpp"
#include "naive/life.hpp"
#include "runtime/random.hpp"

namespace accrue::test {

inline constexpr std::string_view kLifeShapes = "MNC2BD+X*#HA3LG@W";

inline constexpr std::string_view kGliderGun =
    "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$"
    "11bo3bo$12b2o!";

/// The weights under which a MAP's eight, six or four neighbours add up to a binary number.
inline const std::vector<std::vector<int>> kNumberedNeighbours{
    {128, 64, 32, 16, 0, 8, 4, 2, 1}, {32, 16, 0, 8, 0, 4, 0, 2, 1}, {0, 8, 0, 4, 0, 2, 0, 1, 0}};

inline life::Pattern to_pattern(const naive::Cells& cells) {
  life::Pattern pattern;
  for (const auto& [at, state] : cells) {
    pattern.set({at.first, at.second, 1, static_cast<std::uint8_t>(state)});
  }
  return pattern;
}

inline naive::Cells to_cells(const life::Pattern& pattern) {
  naive::Cells cells;
  pattern.for_each_run([&](const life::Run& run) {
    for (std::int64_t i = 0; i < run.length; ++i) cells[{run.x + i, run.y}] = run.state;
  });
  return cells;
}

inline std::string spell_counts(const std::set<int>& counts) {
  std::string list;
  for (const int count : counts) {
    if (!counts.contains(count - 1)) list += fmt::format("{}{}", list.empty() ? "" : ",", count);
    if (counts.contains(count - 1) && !counts.contains(count + 1))
      list += fmt::format("-{}", count);
  }
  return list;
}

inline std::string spell_table(const naive::LifeRule& rule) {
  std::string digits;
  if (rule.shape == 'W') {
    for (const int weight : rule.table)
      digits += fmt::format("{:02x}", weight < 0 ? 128 - weight : weight);
  } else if (rule.shape == '@') {
    std::vector<int> bits = rule.table;
    bits.erase(bits.begin() + std::ssize(bits) / 2);
    for (std::size_t i = 0; i < bits.size(); i += 4) {
      digits += fmt::format("{:x}", 8 * bits[i] + 4 * bits[i + 1] + 2 * bits[i + 2] + bits[i + 3]);
    }
  }
  if (!rule.state_weights.empty()) digits += ',';
  for (const int weight : rule.state_weights) digits += fmt::format("{:x}", weight);
  if (rule.alternates && rule.shape != 'L') digits += 'L';
  return digits;
}

/// Lists the verdicts on the cells that count, the centre too, as those count up in binary.
inline std::string spell_map(const naive::LifeRule& rule) {
  std::vector<int> places;
  for (int place = 8; place >= 0; --place) {
    if (place == 4 || rule.table[place] != 0) places.push_back(place);
  }
  if (places.size() == 7 && rule.states == 2) places = {1, 0, 5, 4, 3, 8, 7};  // As in Golly.
  std::string bits;
  for (int cells = 0; cells < 1 << places.size(); ++cells) {
    int sum = 0;
    for (std::size_t i = 0; i < places.size(); ++i) sum += (cells >> i & 1) * rule.table[places[i]];
    const bool is_alive = (cells >> places.size() / 2 & 1) != 0;
    bits += (is_alive ? rule.survival : rule.birth).contains(sum) ? '1' : '0';
  }
  std::string text = "MAP";
  for (std::size_t i = 0; i < bits.size(); i += 6) {
    const int digit = std::stoi((bits.substr(i, 6) + "0000").substr(0, 6), nullptr, 2);
    text += "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"[digit];
  }
  return rule.states > 2 ? fmt::format("{}/{}", text, rule.states) : text;
}

inline std::string spell(const naive::LifeRule& rule) {
  const std::string grid =
      rule.grid != 0 ? fmt::format(":{}{},{}", rule.grid, rule.width, rule.height) : "";
  if (rule.shape == 'P') return spell_map(rule) + grid;
  return fmt::format("R{},C{},S{},B{},N{}{}{}", rule.range, rule.states,
                     spell_counts(rule.survival), spell_counts(rule.birth), rule.shape,
                     spell_table(rule), grid);
}

struct World {
  naive::LifeRule rule;
  naive::Cells start;
  int generations = 0;
  naive::Cells end;
};

inline void fill_table(naive::LifeRule& rule, runtime::Random& random) {
  const int side = 2 * rule.range + 1;
  const int heaviest = random.below(2) == 0 ? 2 : 127;
  for (int i = 0; i < side * side; ++i) {
    const int bit = i != side * side / 2 && random.below(3) != 0;
    rule.table.push_back(rule.shape == '@' ? bit : random.between(-heaviest / 2, heaviest));
  }
  rule.alternates = random.below(3) == 0;
  if (rule.shape == '@' || random.below(2) == 0) return;
  for (int state = 0; state < rule.states; ++state) {
    rule.state_weights.push_back(state == 0 && rule.grid == 0 ? 0 : random.between(0, 15));
  }
}

/// Ranges that start and end at counts which really occur, so that every threshold matters.
inline std::set<int> lively_counts(const naive::LifeField& field, int least,
                                   runtime::Random& random) {
  const auto [width, height] = field.size();
  std::vector<int> seen;
  for (int i = 2 * random.between(1, 3); i > 0; --i) {
    seen.push_back(field.count(random.below(width), random.below(height)));
  }
  std::ranges::sort(seen);
  std::set<int> counts;
  for (std::size_t i = 0; i < seen.size(); i += 2) {
    for (int count = std::max(seen[i], least); count <= seen[i + 1]; ++count) counts.insert(count);
  }
  return counts;
}

/// Any sums at all, but birth on none only on a grid.
inline void fill_map(naive::LifeRule& rule, runtime::Random& random) {
  rule.table = kNumberedNeighbours[random.below(3)];
  rule.birth = rule.survival = {};
  for (int sum = 0; sum < 2 * std::ranges::max(rule.table); ++sum) {
    if (random.below(3) == 0 && (sum > 0 || rule.grid != 0)) rule.birth.insert(sum);
    if (random.below(2) == 0) rule.survival.insert(sum);
  }
}

/// Fills in the table, the counts and the cells. Width and height are the soup's, and the grid's.
inline World random_world(naive::LifeRule rule, int generations, runtime::Random& random) {
  if (rule.shape == '@' || rule.shape == 'W') fill_table(rule, random);
  rule.alternates |= rule.shape == 'L';
  naive::Cells cells;
  const std::int64_t shift = rule.grid != 0 ? 0 : random.between(-70, 70);
  for (int x = 0; x < rule.width; ++x) {
    for (int y = 0; y < rule.height; ++y) {
      // Denser to the right, so that counts vary even in a large window.
      if (x + y > 0 && random.between(-rule.width / 2, rule.width * 3 / 2) > x) continue;
      const int state = random.below(4) == 0 ? random.between(1, rule.states - 1) : 1;
      cells[{x - rule.width / 2 + shift, y - rule.height / 2 + shift}] = state;
    }
  }
  const naive::LifeField field(rule, cells);
  rule.survival = lively_counts(field, 0, random);
  rule.birth = lively_counts(field, rule.grid != 0 ? 0 : 1, random);
  if (rule.shape == 'P') fill_map(rule, random);
  return {rule, cells, generations, naive::step(rule, cells, generations)};
}

}  // namespace accrue::test
