#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "accrue/life/search.hpp"
#include "life/cells/runs.hpp"
#include "life/objects/orientation.hpp"
#include "life/search/run_memory.hpp"

namespace accrue::life {

/// After a symmetry's name, it asks for the soups of the first release. Those ignore that apgsearch
/// mirrors its soups, and treats some roots apart.
inline constexpr std::string_view kFirstLayout = "_v1";

/// A recipe that has been checked against a rule.
class SoupMaker {
 public:
  /// Throws as `search_soup`.
  SoupMaker(const Rule& rule, const SoupRecipe& recipe);

  [[nodiscard]] Pattern pattern(const Digest& digest) const;
  /// The same cells. Throws LimitError, before it lists them, if they do not fit `memory`.
  void make(const Digest& digest, Runs& cells, RunMemory& memory) const;

  /// The symmetry as apgsearch spells it, and then any size and density that are not its own.
  [[nodiscard]] std::string name() const;

 private:
  void make_usual(const Digest& digest, Runs& cells) const;
  template <class Add>
  void for_each_image(const Run& run, bool transposes, const Add& add) const;

  SoupRecipe recipe_;
  /// Whether the digest's bits are the cells, and not a seed.
  bool is_usual_ = false;
  bool has_first_layout_ = false;
  /// Whether the random part is transposed before its images are taken.
  bool is_transposed_ = false;
  bool is_mirrored_ = false;
  /// Around all the images.
  Box whole_;
  /// The images of the cells on and above the diagonal of the random part, and on and below it.
  std::vector<Orientation> upper_images_;
  std::vector<Orientation> lower_images_;
};

}  // namespace accrue::life
