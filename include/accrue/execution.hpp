#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace accrue {

namespace detail {
struct JobState;

/// Ties the calls within one job together. Only the library can look inside.
class JobLink {
  friend struct JobState;
  std::shared_ptr<JobState> state_;
};
}  // namespace detail

/// How far a long job has come. The views are valid only during the callback.
struct Progress {
  std::string_view task{};  ///< What is being counted off, such as "generation".
  std::uint64_t done = 0;
  std::uint64_t total = 0;   ///< 0 when it is not known.
  std::uint64_t states = 0;  ///< The states held now; 0 for a job that has none.
  std::uint64_t memory = 0;  ///< The bytes held now; 0 when not worth showing.
};

/// How a job may use the machine. No result ever depends on `threads` or `simd`.
struct Execution {
  /// The most threads to use; 0 means one for each core.
  unsigned threads = 0;
  /// One of `simd_targets()`; empty means the best. Any other name is an InputError.
  std::string simd{};
  /// A job that would hold more bytes throws LimitError; 0 means most of the machine's memory.
  std::uint64_t max_memory = 0;
  /// Called often during long jobs, and only on the calling thread.
  std::function<void(const Progress&)> on_progress{};
  /// Once this is true, a long job throws Cancelled. Safe to set from a signal handler.
  const std::atomic<bool>* cancel = nullptr;
  /// Is told of input that was accepted but may not be what was meant, in one line that starts
  /// with the file's name. Called only on the calling thread.
  std::function<void(std::string_view warning)> on_warning{};
  detail::JobLink link_{};
};

/// The SIMD targets that this processor can run, best first. The last is always "portable".
[[nodiscard]] std::vector<std::string> simd_targets();

}  // namespace accrue
