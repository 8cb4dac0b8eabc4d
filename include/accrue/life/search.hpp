#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "accrue/error.hpp"
#include "accrue/execution.hpp"
#include "accrue/life/census.hpp"

namespace accrue::life {

using Sha256 = std::array<std::uint8_t, 32>;

/// The bytes from which a soup is made.
struct Digest : Sha256 {
  /// apgsearch transposes the soups of C2_2, except for roots that start "l_".
  bool is_of_l_root = false;
};

/// Gives the bytes from which the soup with this number is made. Several threads call it at once.
using DigestSource = std::function<Digest(std::uint64_t soup)>;

/// apgsearch's: the SHA-256 of `root`, less a leading "@", followed by the number in decimal. This
/// function and `write_haul` alone need more than the computing part of the library.
[[nodiscard]] DigestSource digests_of_root(std::string root);
/// The same, for a program that brings its own SHA-256.
[[nodiscard]] DigestSource digests_of_root(std::string root,
                                           std::function<Sha256(std::string_view)> hash);

/// How a digest becomes a soup. The defaults give apgsearch's soups. For any other size or density,
/// the digest's first eight bytes, lowest first, are the seed of `soup`.
struct SoupRecipe {
  /// One of `soup_symmetries()`, in either case. With "_v1" after it, a digest is laid out alike
  /// for every rule and root, as in checkpoints of the first release.
  std::string symmetry = "C1";
  /// The random part, which starts at (0, 0). A symmetry adds its images to the left and above.
  std::int64_t width = 16;
  std::int64_t height = 16;
  double density = 0.5;
};

/// apgsearch's names: "C1", "C2_1", ..., "D8_4", and the shapes "8x32" to "1x256".
[[nodiscard]] std::vector<std::string> soup_symmetries();

/// O(area log area). Throws InputError for an unknown symmetry, one that the rule's neighbourhood
/// lacks, one that needs a square or has its own size, a side that is not from 1 to 4,096, a
/// density that is not from 0 to 1, or a soup that does not fit the rule's grid.
[[nodiscard]] Pattern search_soup(const Rule& rule, const SoupRecipe& recipe, const Digest& digest);

/// The soups from number `first` to just before `first + soups`.
struct Search {
  Rule rule = Rule();
  std::uint64_t first = 0;
  std::uint64_t soups = 0;
  SoupRecipe recipe{};
  SettleLimits limits{};
  /// Whether to go on where ExplosiveRule would be thrown. Set it for the parts of a larger search.
  bool keeps_going = false;
};

inline constexpr std::uint64_t kTrialSoups = 16;

/// More than half of the first kTrialSoups of a longer search were unfinished, or spread fast for
/// long.
class ExplosiveRule : public InputError {
 public:
  using InputError::InputError;
};

/// Takes the `census` of each soup, and merges them into `counted`. A soup whose population grows
/// periodically for half its life is unfinished at once. If it throws, `counted` has gained the
/// first so many soups and no others, so that the search can go on from there. Memory follows the
/// kinds of object and the unfinished soups, beside 16 MB a thread of what it has learnt. Throws as
/// `search_soup` and `census` do, ExplosiveRule, and InputError if the numbers would wrap or
/// `counted` has one of the soups.
void search(const Search& plan, const DigestSource& digests, Census& counted,
            const Execution& execution = {});

/// Writes a census in the format of apgsearch's hauls. Any unfinished soups follow in a section of
/// their own. O(size log size). Throws InputError if `root` holds a control character, or as
/// `search_soup` does for the recipe.
void write_haul(std::ostream& out, const Census& census, const Rule& rule, std::string_view root,
                const SoupRecipe& recipe = {});

}  // namespace accrue::life
