// apgsearch's names for still lifes, oscillators and spaceships. docs/internals/life.md has the
// format.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "accrue/life/files.hpp"
#include "life/objects/cycle.hpp"

namespace accrue::life {

/// Finds the apgcode of an object from its phases, which it need not keep.
class ApgcodeBuilder {
 public:
  /// No phase with more cells than this can be spelled.
  static constexpr std::uint64_t kMostCells = 6400;

  /// The arguments must outlive the builder.
  ApgcodeBuilder(const RuleSpec& rule, const std::vector<Orientation>& orientations)
      : rule_(rule), orientations_(orientations) {}

  /// Takes one phase into account. If the background blinks, only even generations may be given.
  void add_phase(RunSpan cells);
  [[nodiscard]] std::string code(std::uint64_t period, bool moves, std::uint64_t population) const;

 private:
  [[nodiscard]] std::string spell(RunSpan cells, const Orientation& turn) const;

  const RuleSpec& rule_;
  const std::vector<Orientation>& orientations_;
  std::string best_;
};

/// For a cycle with its least period.
[[nodiscard]] std::string apgcode_of(const Cycle& cycle, const RuleSpec& rule,
                                     const std::vector<Orientation>& orientations);

/// The state for which apgcodes and lifelib store this number, if any does.
[[nodiscard]] std::optional<std::uint8_t> state_stored_as(std::uint64_t stored, int states);

/// The cells that a code spells, from (0, 0). Throws InputError.
[[nodiscard]] Runs decode_apgcode(std::string_view typed, int states);

}  // namespace accrue::life
