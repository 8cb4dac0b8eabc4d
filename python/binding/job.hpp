#pragma once

#include <functional>
#include <optional>
#include <type_traits>

#include "accrue/execution.hpp"
#include "accrue/prefix/range.hpp"
#include "binding.hpp"
#include "runtime/job.hpp"

namespace accrue::python {

/// The keyword options of a call, with the package's handlers of progress and of warnings.
struct Job {
  Execution execution;
  nb::object on_progress;
  nb::object on_warnings;

  /// Runs `work(execution)` without the GIL, and gives its result. Raises what a signal's handler
  /// or `on_progress` raised, after the work has stopped at a safe point.
  template <class Work>
  auto run(const Work& work) const {
    using Result = std::invoke_result_t<Work, const Execution&>;
    if constexpr (std::is_void_v<Result>) {
      supervise(work);
    } else {
      std::optional<Result> result;
      supervise([&](const Execution& given) { result.emplace(work(given)); });
      return std::move(*result);
    }
  }

 private:
  void supervise(const std::function<void(const Execution&)>& work) const;
};

/// Shares `count` queries among the threads, in pieces small enough to be copied from columns to
/// the library's records without leaving the cache. `answer(piece, records, alone)` is given room
/// for the piece's records, and an Execution for its one thread.
template <class Record>
void for_each_piece(std::int64_t count, const Execution& execution, const auto& answer) {
  constexpr std::int64_t kPiece = 2048;
  const runtime::Job job(execution, "counting");
  const Execution alone{.threads = 1, .simd = execution.simd};
  std::vector<std::vector<Record>> room(job.workers().count());
  job.workers().for_each((count + kPiece - 1) / kPiece, [&](std::size_t task, unsigned worker) {
    const std::int64_t first = kPiece * static_cast<std::int64_t>(task);
    const Range piece{first, std::min(first + kPiece, count)};
    job.report({"query", static_cast<std::uint64_t>(first), static_cast<std::uint64_t>(count)});
    room[worker].resize(piece.size());
    answer(piece, std::span(room[worker]), alone);
  });
}

}  // namespace accrue::python
