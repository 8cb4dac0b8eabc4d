#pragma once

#include <cstddef>
#include <functional>
#include <memory>

#include "accrue/execution.hpp"

namespace accrue::runtime {

/// The threads of one job. No thread starts until there is more than one task to share.
class Workers {
 public:
  /// `worker` is below `count()`, and no two running tasks have the same: it can index scratch.
  using Task = std::function<void(std::size_t index, unsigned worker)>;

  explicit Workers(const Execution& execution);
  Workers(Workers&& other) noexcept;
  Workers& operator=(Workers&& other) noexcept;
  ~Workers();

  /// The threads asked for, but no more than there are cores.
  [[nodiscard]] unsigned count() const { return count_; }

  /// Runs `task` for every index below `tasks`, and waits. Indexes are handed out in ascending
  /// order to whichever thread is free. If tasks throw, one of their exceptions is rethrown.
  void for_each(std::size_t tasks, const Task& task);

 private:
  struct Arena;

  unsigned count_;
  std::unique_ptr<Arena> arena_;
};

}  // namespace accrue::runtime
