#pragma once

#include <atomic>
#include <list>
#include <optional>
#include <string>
#include <vector>

#include "accrue/life/universe.hpp"
#include "bridge.hpp"

namespace accrue::web {

/// The universe that the Life page shows. The page counts cells from an origin near the pattern,
/// because its numbers cannot hold every coordinate. What throws has changed nothing.
class World {
 public:
  World();

  /// For universes that `show` will be given: it lets `advance` end on time.
  [[nodiscard]] const Execution& execution() const { return execution_; }
  [[nodiscard]] const life::Universe& universe() const { return universe_; }

  /// Shows a pattern file, in `rule` if that is given. Returns the warnings.
  std::vector<std::string> read(std::string_view bytes, const std::optional<life::Rule>& rule);
  /// Replaces the universe, and moves the origin if the new one is far from it.
  void show(life::Universe universe);
  /// `cells` holds x and y by turns. Those off the grid are passed over.
  void paint(const std::vector<double>& cells, std::uint8_t state);
  /// Takes at least one of the steps, and stops early once the time is up. Returns those taken.
  std::uint64_t advance(std::uint64_t steps, double milliseconds);

  /// Keeps a copy under a name, so that Undo need not run it again. Only the latest few are kept.
  void remember(const std::string& name);
  /// Shows that copy. False if it is gone.
  bool recall(const std::string& name);

  [[nodiscard]] val status() const;
  /// `view` is {x, y, width, height, shrink}, in pixels of 2^shrink cells a side. Gives a state
  /// for each pixel, or if they are shrunk a brightness.
  [[nodiscard]] val pixels(const val& view) const;
  /// Null off the grid, and in a tree that is too large to lay out.
  [[nodiscard]] val window(double x, double y) const;

 private:
  [[nodiscard]] life::Offset cell_at(double x, double y) const;
  [[nodiscard]] val box_of(const life::Box& box) const;

  std::atomic<bool> is_late_ = false;
  std::optional<double> deadline_;
  std::vector<std::string> warnings_;
  Execution execution_;
  life::Universe universe_;
  std::list<std::pair<std::string, life::Universe>> copies_;
  life::Offset origin_;
};

/// As a Lattice of engine/types.ts.
[[nodiscard]] const char* lattice_of(const life::Rule& rule);

}  // namespace accrue::web
