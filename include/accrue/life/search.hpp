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
#include "accrue/long_run.hpp"

namespace accrue::life {

using Sha256 = std::array<std::uint8_t, 32>;
/// Several threads call it at once.
using Sha256Function = std::function<Sha256(std::string_view text)>;

/// The hash from which soups are made. O(length).
[[nodiscard]] Sha256 sha256(std::string_view text);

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

/// The soups from number `first` to just before `first + soups`.
struct Search {
  Rule rule = Rule();
  /// As in apgsearch, a soup is made from the SHA-256 of this text, less a leading "@", followed
  /// by the soup's number in decimal.
  std::string root = "accrue";
  std::uint64_t first = 0;
  std::uint64_t soups = 0;
  SoupRecipe recipe{};
  SettleLimits limits{};
  /// Whether to go on where ExplosiveRule would be thrown. Set it for the parts of a larger search.
  bool keeps_going = false;
};

/// More than half of the first 16 soups of a longer search were unfinished, or spread fast for
/// long.
class ExplosiveRule : public InputError {
 public:
  using InputError::InputError;
};

/// The soup with this number, whether or not the plan's range has it. O(area log area).
/// Throws InputError for an unknown symmetry, one that the rule's neighbourhood lacks, one that
/// needs a square or has its own size, a side that is not from 1 to 4,096, a density that is not
/// from 0 to 1, or a soup that does not fit the rule's grid.
[[nodiscard]] Pattern search_soup(const Search& plan, std::uint64_t number,
                                  const Sha256Function& hash = sha256);

/// Takes the `census` of each soup, and merges them into `counted`. A soup whose population grows
/// periodically for half its life is unfinished at once. Memory follows the kinds of object and the
/// unfinished soups, beside 16 MB a thread of what it has learnt.
///
/// If it throws, `counted` has gained the soups that its `searched` lists. Without a checkpoint or
/// a team those are the first so many. In a team, only rank 0 gets the census.
///
/// Returns the search that was run. That is `plan`, unless a checkpoint of the first release began
/// with soups that are not apgsearch's: it then warns, and goes on with those.
/// Throws as `search_soup` and `census` do, ExplosiveRule, InputError if the numbers would wrap,
/// `counted` has one of the soups or the checkpoint is of another job, and IoError.
Search search(const Search& plan, Census& counted, const LongRun& run = {},
              const Execution& execution = {});

/// As `search`, for a program that links only the computing part of the library, which has neither
/// files nor `sha256`.
void search_with_hash(const Sha256Function& hash, const Search& plan, Census& counted,
                      const Execution& execution = {});

/// Writes the census of `plan` in the format of apgsearch's hauls. Any unfinished soups follow in a
/// section of their own. O(size log size). Throws InputError if the root holds a control character,
/// or as `search_soup` does.
void write_haul(std::ostream& out, const Census& census, const Search& plan);

}  // namespace accrue::life
