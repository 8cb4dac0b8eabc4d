#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>

#include "accrue/execution.hpp"
#include "accrue/life/pattern.hpp"
#include "accrue/life/rule.hpp"

namespace accrue::life {

namespace detail {
struct UniverseState;
}

/// How a universe steps. No result depends on it. HashLife remembers the future of each square that
/// it meets, so it takes a regular pattern through billions of generations, and leaves it as a tree
/// that holds each distinct square once. It is slow on chaos.
enum class Algorithm {
  kAuto,      ///< HashLife, in those steps of over 1,024 generations in which it turns out to pay.
  kPlain,     ///< Generation by generation, wherever cells change.
  kHashLife,  ///< Only for unbounded rules.
};

/// What the file of a pattern held beside its rule and its cells.
struct FileNotes {
  /// Lines as RLE has them, such as "#N Glider\n". `write_universe` writes them in every format.
  std::string comments{};
  /// In full, or "-". It is empty for text that came from no file.
  std::string path{};
  /// What no universe holds, such as "the markings of History or Super". It is empty for nothing.
  std::string dropped{};
  bool has_position = false;
  bool has_generation = false;
};

/// A pattern that evolves under a rule.
class Universe {
 public:
  /// Every later step runs as `execution` says. Throws InputError if the pattern has a cell
  /// outside the rule's grid, or in a state that the rule lacks.
  Universe(Rule rule, Pattern pattern, const Execution& execution = {});
  /// A copy evolves on its own, and runs as the same Execution says. O(tiles).
  Universe(const Universe& other);
  /// What was moved from can only be assigned to or destroyed.
  Universe(Universe&& other) noexcept;
  Universe& operator=(const Universe& other);
  Universe& operator=(Universe&& other) noexcept;
  ~Universe();

  /// Takes `generations` steps, if plain then each in time proportional to the occupied area at
  /// most. One long call is several times faster than many short ones, because it can rearrange the
  /// cells for speed.
  ///
  /// Throws LimitError if the pattern outgrows the memory allowed, and Cancelled on request.
  /// Either way the universe then holds the last whole generation, and can be saved or go on.
  void step(std::uint64_t generations = 1);
  /// The same, but this call alone runs as `execution` says, and keeps nothing of it.
  void step(std::uint64_t generations, const Execution& execution);

  /// It starts as kAuto. Throws InputError for kHashLife on a bounded grid.
  void set_algorithm(Algorithm algorithm);
  [[nodiscard]] Algorithm algorithm() const;

  /// These change cells, and leave the generation. Each throws as the constructor or as Pattern's
  /// function of the same name does, and has then changed nothing. The whole box must be on the
  /// grid.
  void set_pattern(Pattern pattern);
  void set_cells(const Box& box, std::span<const std::uint8_t> states, std::size_t stride);

  [[nodiscard]] const Rule& rule() const;
  /// The reference is valid until the universe changes. O(1), unless the cells are a tree. That is
  /// then laid out as tiles, or refused with LimitError if they pass the memory allowed.
  [[nodiscard]] const Pattern& pattern() const;
  /// Whether HashLife or a macrocell file has left the cells as a tree.
  [[nodiscard]] bool is_tree() const;
  /// The memory that the cells take. O(1).
  [[nodiscard]] std::uint64_t bytes() const;

  /// These answer as `pattern()` would, but never lay a tree out.
  [[nodiscard]] Box box() const;
  /// Throws LimitError past 2^64 - 1, which only a tree can hold. The digits are always exact.
  [[nodiscard]] std::uint64_t population() const;
  [[nodiscard]] std::string population_digits() const;
  void get_cells(const Box& box, std::span<std::uint8_t> states, std::size_t stride) const;

  /// Starts at 0, and counts steps.
  [[nodiscard]] std::uint64_t generation() const;
  void set_generation(std::uint64_t generation);

  /// Empty unless it was read from a file. Steps and changes of cells leave them as they are.
  [[nodiscard]] const FileNotes& notes() const;
  void set_notes(FileNotes notes);

  /// The same rule, generation and cells. It never lays a tree out. O(tiles + distinct squares).
  friend bool operator==(const Universe& a, const Universe& b);

 private:
  friend struct detail::UniverseState;

  std::unique_ptr<detail::UniverseState> state_;
};

}  // namespace accrue::life
