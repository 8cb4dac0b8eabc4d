#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace accrue::runtime {

/// What a long job keeps, so that another run can go on from it: the results of its finished
/// stages by name, and the stage in hand. Every rank of a team makes the same calls.
class Journal {
 public:
  using Words = std::vector<std::uint64_t>;

  /// Work in hand. It also has an array, whose shares lie on the ranks in their order.
  struct Stage {
    std::string name;
    Words words;
  };

  Journal() = default;
  Journal(const Journal&) = delete;
  Journal& operator=(const Journal&) = delete;
  virtual ~Journal() = default;

  [[nodiscard]] virtual std::optional<Words> recall(const std::string& name) const = 0;
  virtual void note(const std::string& name, Words result) = 0;

  /// The stage that an earlier run had in hand. Its name is empty if there is none.
  [[nodiscard]] virtual const Stage& resumed() const = 0;
  /// Fills in this rank's share of that stage's array.
  virtual void load(std::span<std::byte> share) = 0;

  /// Saves everything, if it is time to or the job has been asked to stop. In the second case it
  /// then throws Cancelled, on every rank.
  virtual void offer(const Stage& stage, std::span<const std::byte> share) = 0;
};

/// The result of the stage `name`, by `compute` unless `journal`, which may be null, recalls it.
template <class Compute>
[[nodiscard]] Journal::Words remembered(Journal* journal, const std::string& name,
                                        const Compute& compute) {
  if (journal == nullptr) return compute();
  if (auto known = journal->recall(name)) return std::move(*known);
  Journal::Words result = compute();
  journal->note(name, result);
  return result;
}

}  // namespace accrue::runtime
