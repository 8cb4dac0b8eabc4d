#pragma once

#include <string>
#include <vector>

#include "accrue/life/search.hpp"
#include "life/cells/runs.hpp"
#include "life/objects/orientation.hpp"

namespace accrue::life {

/// A recipe that has been checked against a rule.
class SoupMaker {
 public:
  /// Throws as `search_soup`.
  SoupMaker(const Rule& rule, const SoupRecipe& recipe);

  void make(const Digest& digest, Runs& cells) const;

  /// The symmetry as apgsearch spells it, and then any size and density that are not its own.
  [[nodiscard]] std::string name() const;

 private:
  void make_random_part(const Digest& digest, Runs& cells) const;

  SoupRecipe recipe_;
  bool is_usual_;
  /// The images of the cells on and above the diagonal of the random part, and on and below it.
  std::vector<Orientation> upper_images_;
  std::vector<Orientation> lower_images_;
};

}  // namespace accrue::life
