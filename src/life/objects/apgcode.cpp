#include "life/objects/apgcode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <map>
#include <utility>

#include "accrue/error.hpp"
#include "io/text.hpp"
#include "runtime/wording.hpp"

namespace accrue::life {
namespace {

constexpr std::string_view kCodeDigits = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr std::int64_t kStripRows = 5;
constexpr std::size_t kLongestCode = 1280;
constexpr double kLargestFramedBox = 40'000;
constexpr int kMostCodePlanes = 10;

/// The number whose bit planes a code spells.
unsigned stored_as(int state, int states) {
  return state < 2 ? state : 4 * (states - 1 - state) + 2;
}

void spell_zeros(std::string& code, std::size_t zeros) {
  for (; zeros > 39; zeros -= 39) code += "yz";
  if (zeros >= 4) {
    (code += 'y') += kCodeDigits[zeros - 4];
  } else if (zeros > 0) {
    code += "0wx"[zeros - 1];
  }
}

void spell_plane(std::string& code, std::span<const std::uint8_t> columns, std::size_t width) {
  std::size_t last_strip = 0;
  std::size_t last_end = 0;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    if (columns[i] == 0) continue;
    code.append(i / width - last_strip, 'z');
    last_strip = i / width;
    spell_zeros(code, i - std::max(last_end, last_strip * width));
    code += kCodeDigits[columns[i]];
    last_end = i + 1;
  }
  if (last_end == 0) code += '0';
}

/// The stored numbers of the cells, by (y, x).
using StoredCells = std::map<std::pair<std::int64_t, std::int64_t>, unsigned>;

void decode_plane(std::string_view text, int plane, StoredCells& cells) {
  if (text.empty()) throw InputError("no cells follow a \"_\"");
  Offset at;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const std::size_t value = kCodeDigits.find(text[i]);
    if (value == std::string_view::npos) {
      throw InputError("expected a letter or a digit at " + runtime::quoted(text.substr(i)));
    }
    if (text[i] == 'z') {
      at = {0, at.dy + kStripRows};
    } else if (text[i] == 'y') {
      const std::size_t more = ++i < text.size() ? kCodeDigits.find(text[i]) : std::string::npos;
      if (more == std::string::npos) throw InputError("a letter or a digit must follow \"y\"");
      at.dx += 4 + static_cast<std::int64_t>(more);
    } else if (text[i] >= 'w') {
      at.dx += 2 + (text[i] - 'w');
    } else {
      for (int row = 0; row < kStripRows; ++row) {
        if ((value >> row & 1) != 0) cells[{at.dy + row, at.dx}] |= 1U << plane;
      }
      ++at.dx;
    }
  }
}

Runs decode_lower_case(std::string_view code, int states) {
  if (!code.starts_with('x')) throw InputError("only codes that start xs, xp or xq hold cells");
  const std::vector<std::string_view> parts = io::split(code, '_');
  const auto number =
      io::parse_number<std::uint64_t>(parts[0].substr(std::min<std::size_t>(2, parts[0].size())));
  if (!number || parts.size() < 2 || parts[0].find_first_of("spq") != 1 ||
      (*number == 0 && code[1] != 's')) {
    throw InputError("it must start like xs4_, xp2_ or xq4_");
  }
  if (parts.size() > 1 + kMostCodePlanes) throw InputError("it has too many \"_\"");

  StoredCells cells;
  for (int plane = 0; plane + 1 < std::ssize(parts); ++plane) {
    decode_plane(parts[plane + 1], plane, cells);
  }
  Runs runs;
  for (const auto& [at, stored] : cells) {
    const auto state = state_stored_as(stored, states);
    if (!state) throw InputError(fmt::format("its cells do not fit a rule with {} states", states));
    runs.push_back({at.second, at.first, 1, *state});
  }
  if (code[1] == 's' && runs.size() != *number) {
    throw InputError(fmt::format("it says {} cells, but spells {}", *number, runs.size()));
  }
  tidy(runs);
  return runs;
}

}  // namespace

std::optional<std::uint8_t> state_stored_as(std::uint64_t stored, int states) {
  if (std::cmp_greater_equal(stored / 4, states)) return std::nullopt;
  const int state =
      stored < 2 ? static_cast<int>(stored) : states - 1 - static_cast<int>(stored / 4);
  return stored_as(state, states) == stored ? std::optional<std::uint8_t>(state) : std::nullopt;
}

void ApgcodeBuilder::add_phase(RunSpan cells) {
  if (cells.empty() || population_of(cells) > kMostCells) return;
  // A character spells five cells at most.
  if (!best_.empty() && population_of(cells) > kStripRows * best_.size()) return;
  Runs near_origin;  // So that no turn overflows. Triangles keep their parity.
  append_moved(near_origin, cells, {-(cells.front().x & ~1), -(cells.front().y & ~1)});
  if (const Box box = box_of(near_origin); std::max(box.width, box.height) > INT32_MAX) return;
  for (const Orientation& turn : orientations_) {
    std::string form = spell(near_origin, turn);
    if (form.empty() || form.size() > kLongestCode) continue;
    if (best_.empty() || form.size() < best_.size() ||
        (form.size() == best_.size() && form < best_)) {
      best_ = std::move(form);
    }
  }
}

/// Empty if the box is too large.
std::string ApgcodeBuilder::spell(RunSpan cells, const Orientation& turn) const {
  const auto for_each_cell = [&](auto visit) {
    for (const Run& run : cells) {
      const unsigned stored = stored_as(run.state, rule_.states);
      for (std::int64_t x = run.x; x < run.x + run.length; ++x) visit(turn({x, run.y}), stored);
    }
  };
  Box box;
  unsigned all_stored = 0;
  for (const Run& run : cells) {
    // A run stays straight, so its ends will do.
    for (const std::int64_t x : {run.x, run.x + run.length - 1}) {
      const Offset at = turn({x, run.y});
      box = hull(box, {at.dx, at.dy, 1, 1});
    }
    all_stored |= stored_as(run.state, rule_.states);
  }
  // The code's first cell must be the kind of triangle that (0, 0) is.
  if (rule_.neighbourhood.alternates() && ((box.x ^ box.y) & 1) != 0) {
    box = hull(box, moved(box, {-1, 0}));
  }
  if (area(grown(box, {1, 1})) > kLargestFramedBox) return "";

  std::string code;
  std::vector<std::uint8_t> columns;
  for (int plane = 0; all_stored >> plane != 0; ++plane) {
    columns.assign(box.width * ceil_div(box.height, kStripRows), 0);
    for_each_cell([&](Offset at, unsigned stored) {
      const std::int64_t y = at.dy - box.y;
      columns[y / kStripRows * box.width + at.dx - box.x] |= (stored >> plane & 1)
                                                             << y % kStripRows;
    });
    if (plane > 0) code += '_';
    spell_plane(code, columns, box.width);
  }
  return code;
}

std::string ApgcodeBuilder::code(std::uint64_t period, bool moves, std::uint64_t population) const {
  const char kind = moves ? 'q' : period > 1 ? 'p' : 's';
  const std::uint64_t number = kind == 's' ? population : period;
  if (best_.empty()) return fmt::format("ov_{}{}", kind, number);
  return fmt::format("x{}{}_{}", kind, number, best_);
}

std::string apgcode_of(const Cycle& cycle, const RuleSpec& rule,
                       const std::vector<Orientation>& orientations) {
  ApgcodeBuilder builder(rule, orientations);
  for (std::int64_t phase = 0; phase < cycle.period(); phase += rule.background_period()) {
    builder.add_phase(cycle.phases[phase]);
  }
  return builder.code(cycle.period(), cycle.move != Offset{}, population_of(cycle.phases[0]));
}

bool looks_like_apgcode(std::string_view line) {
  const std::string word = io::to_lower(io::take_word(line));
  if (word.starts_with("ov_") || word.starts_with("zz_")) return true;
  if (word.find_first_of("=$") < word.size()) return false;
  if (word.find('_') < word.size()) return word.starts_with('x') || word.starts_with("yl");
  return word.size() > 2 && word[0] == 'x' && word.find_first_of("spq") == 1 &&
         io::is_digit(word[2]) && !word.ends_with('!');
}

Runs decode_apgcode(std::string_view typed, int states) {
  try {
    return decode_lower_case(io::to_lower(typed), states);
  } catch (const InputError& error) {
    throw InputError(fmt::format("bad apgcode {}: {}", runtime::quoted(typed), error.what()));
  }
}

Pattern pattern_of_apgcode(std::string_view apgcode, const Rule& rule) {
  return pattern_of(decode_apgcode(apgcode, rule.states()));
}

}  // namespace accrue::life
