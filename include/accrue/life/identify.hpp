#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>

#include "accrue/execution.hpp"
#include "accrue/life/universe.hpp"

namespace accrue::life {

/// What a pattern does in the long run.
struct Identity {
  enum class Kind { kUnknown, kDies, kStillLife, kOscillator, kSpaceship };

  Kind kind = Kind::kUnknown;
  /// The least number of steps after which the cells repeat, perhaps moved. 0 if they never do.
  std::uint64_t period = 0;
  /// The move in one period. On a torus, the shortest move that fits.
  std::int64_t dx = 0;
  std::int64_t dy = 0;
  /// The first generation inside the cycle, or the first empty one.
  std::uint64_t settles_at = 0;
  /// The rule's, by whose geometry `speed` names the move. It takes no part in comparisons.
  Lattice lattice = Lattice::kSquare;

  /// A spaceship's speed, such as "c/4 diagonal" or "(2,1)c/6 oblique". Empty for the others.
  [[nodiscard]] std::string speed() const;

  /// A structured binding names the five members above `lattice`.
  template <std::size_t kIndex>
  [[nodiscard]] auto& get() & {
    return std::get<kIndex>(std::tie(kind, period, dx, dy, settles_at));
  }
  template <std::size_t kIndex>
  [[nodiscard]] auto&& get() && {
    return std::move(get<kIndex>());
  }
  template <std::size_t kIndex>
  [[nodiscard]] const auto& get() const& {
    return std::get<kIndex>(std::tie(kind, period, dx, dy, settles_at));
  }

  friend bool operator==(const Identity& a, const Identity& b) {
    return a.kind == b.kind && a.period == b.period && a.dx == b.dx && a.dy == b.dy &&
           a.settles_at == b.settles_at;
  }
};

/// Runs a copy of `start` until it dies or repeats. The kind is unknown exactly when neither
/// happens within `max_generations` steps. Repeats are found by comparing cells, never hashes.
/// Takes a few times as many steps as the first repeat does, and holds six patterns at most.
/// Throws as `Universe::step`, also if it would settle after generation 2^64 - 1.
[[nodiscard]] Identity identify(const Universe& start, std::uint64_t max_generations,
                                const Execution& execution = {});

}  // namespace accrue::life

template <>
struct std::tuple_size<accrue::life::Identity> : std::integral_constant<std::size_t, 5> {};

template <std::size_t kIndex>
struct std::tuple_element<kIndex, accrue::life::Identity> {
  using type =
      std::remove_reference_t<decltype(std::declval<accrue::life::Identity&>().get<kIndex>())>;
};
