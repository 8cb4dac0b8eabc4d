#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "life/search/survey.hpp"

namespace accrue::life {

/// Ships that have left a soup, and are no longer stepped. No two of them will ever meet, and each
/// goes back into the field before anything there could reach it, so no cell is the worse for it.
class Escapees {
 public:
  /// The arguments must outlive the object.
  Escapees(const RuleSpec& rule, Field& field, const runtime::Job& job)
      : rule_(rule), field_(field), job_(job) {}

  void clear() { ships_.clear(); }

  /// Takes out of the field those ships of a fresh survey that are well clear of all else.
  void retire(const Survey& survey, std::int64_t generation);
  /// Puts back those that the field could reach within its next stride.
  void recall(std::int64_t generation);

  void add_to(Survey& survey) const;
  [[nodiscard]] std::uint64_t population(std::int64_t generation) const;

 private:
  struct Ship {
    Sighting sighting;
    /// Nothing can reach it before this generation.
    std::int64_t safe_until;
  };

  [[nodiscard]] std::int64_t safe_steps(const Sighting& ship, const Box& rest,
                                        std::int64_t generation) const;
  [[nodiscard]] bool will_meet_another(std::size_t ship, Offset reach,
                                       std::int64_t generation) const;

  const RuleSpec& rule_;
  Field& field_;
  const runtime::Job& job_;
  std::vector<Ship> ships_;
  /// Owned by their places in `ships_`.
  ZoneIndex zones_;
  Runs cells_;
};

}  // namespace accrue::life
