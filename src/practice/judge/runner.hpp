#pragma once

#include <atomic>
#include <filesystem>
#include <future>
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

  void link_input(const std::filesystem::path& name) const { supervisor_.link_input(name); }

  /// Throws IoError if the program cannot start, and Cancelled.
  [[nodiscard]] Run run(const Launch& launch, std::string_view input, const RunLimits& limits) {
    job_.stop_if_cancelled();
    auto ended = supervisor_.run(launch, input, limits, [&] { job_.stop_if_cancelled(); });
    if (!ended) throw TranslatedError<Error>("judge.supervisor-killed");
    return std::move(*ended);
  }

 private:
  friend class BackgroundRun;

  runtime::Job job_;
  platform::Supervisor supervisor_;
  platform::Supervisor background_;
  int folders_ = 0;
};

/// A program that runs while others do. A Runner, which must outlive it, can have one at a time.
class BackgroundRun {
 public:
  BackgroundRun(Runner& runner, const Launch& launch, const RunLimits& limits)
      : runner_(runner), ended_(std::async(std::launch::async, [this, launch, limits] {
          return runner_.background_.run(launch, "", limits, [this] {
            if (is_unwanted_) throw Cancelled();
          });
        })) {}
  BackgroundRun(const BackgroundRun&) = delete;
  BackgroundRun& operator=(const BackgroundRun&) = delete;
  ~BackgroundRun() { is_unwanted_ = true; }

  /// Waits for its end. Throws as `Runner::run` does.
  [[nodiscard]] bool succeeds() const {
    while (ended_.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready)
      runner_.job_.stop_if_cancelled();
    return ended_.get() && ended_.get()->usage.succeeded();
  }

 private:
  Runner& runner_;
  std::atomic<bool> is_unwanted_ = false;
  std::shared_future<std::optional<Run>> ended_;
};

}  // namespace accrue::practice
