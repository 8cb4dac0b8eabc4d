#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "accrue/life/search.hpp"
#include "life/cells/runs.hpp"
#include "life/objects/orientation.hpp"
#include "runtime/job.hpp"

namespace accrue::life {

/// Counts against a job's memory the most runs that one thread has had in hand. They are held as
/// they start, as they are now, by cluster, and perhaps in a group that is being studied.
class RunMemory {
 public:
  /// The job must outlive the object.
  explicit RunMemory(runtime::Job& job) : memory_(job.budget()) {}

  /// Throws LimitError unless this many fit.
  void hold(std::uint64_t runs) {
    constexpr std::uint64_t kCopies = 6;
    if (runs <= most_) return;
    memory_.add(kCopies * sizeof(Run) * (runs - most_));
    most_ = runs;
  }

  /// Lists the runs of `pattern`, once they are known to fit.
  void list(const Pattern& pattern, Runs& runs) {
    std::size_t count = 0;
    pattern.for_each_run([&](const Run&) { ++count; });
    hold(count);
    runs.clear();
    runs.reserve(count);
    pattern.for_each_run([&](const Run& run) { runs.push_back(run); });
  }

 private:
  runtime::Reservation memory_;
  std::uint64_t most_ = 0;
};

/// After a symmetry's name, it asks for the soups of the first release. Those ignore that apgsearch
/// mirrors its soups, and treats some roots apart.
inline constexpr std::string_view kFirstLayout = "_v1";

/// The first soups of a search, by which it is judged whether the rule is explosive.
inline constexpr std::uint64_t kTrialSoups = 16;

/// Makes the soups of one search.
class SoupMaker {
 public:
  /// Throws as `search_soup`.
  SoupMaker(const Search& plan, Sha256Function hash);

  [[nodiscard]] Pattern pattern(std::uint64_t number) const;
  /// The same cells. Throws LimitError, before it lists them, if they do not fit `memory`.
  void make(std::uint64_t number, Runs& cells, RunMemory& memory) const;

  /// The symmetry as apgsearch spells it, and then any size and density that are not its own.
  [[nodiscard]] std::string name() const;

 private:
  [[nodiscard]] Sha256 digest_of(std::uint64_t number) const;
  void make_usual(const Sha256& digest, Runs& cells) const;
  template <class Add>
  void for_each_image(const Run& run, bool transposes, const Add& add) const;

  SoupRecipe recipe_;
  std::string root_;
  Sha256Function hash_;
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
