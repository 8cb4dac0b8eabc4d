#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "platform/file.hpp"
#include "practice/stress/run.hpp"
#include "practice/text/words.hpp"
#include "runtime/job.hpp"

namespace accrue::practice {

using platform::Launch;

/// Runs the programs of one job, as a platform::Supervisor does, and can be cancelled.
class Runner {
 public:
  /// Make it before any thread or large buffer. Throws IoError.
  explicit Runner(const Execution& execution) : job_(execution, "running this program") {}

  [[nodiscard]] const std::filesystem::path& folder() const { return supervisor_.folder(); }

  /// Makes an empty folder in that one. Throws IoError.
  [[nodiscard]] std::filesystem::path new_folder() {
    std::filesystem::path made = folder() / std::to_string(++folders_);
    std::error_code error;
    create_directory(made, error);
    if (error) throw platform::FileError("make", made.string(), error);
    return made;
  }

  /// Throws IoError if the program cannot start, and Cancelled.
  [[nodiscard]] Run run(const Launch& launch, std::string_view input, const RunLimits& limits) {
    job_.stop_if_cancelled();
    auto ended = supervisor_.run(launch, input, limits, [&] { job_.stop_if_cancelled(); });
    if (!ended) throw TranslatedError<Error>("judge.supervisor-killed");
    return std::move(*ended);
  }

 private:
  runtime::Job job_;
  platform::Supervisor supervisor_;
  int folders_ = 0;
};

}  // namespace accrue::practice
