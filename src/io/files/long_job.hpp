#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "accrue/execution.hpp"
#include "accrue/long_run.hpp"
#include "io/files/checkpoint_file.hpp"
#include "platform/new_file.hpp"
#include "runtime/team.hpp"

namespace accrue::io {

using Seconds = std::chrono::duration<double>;

/// A journal in a file, which only rank 0 touches. A save that fails is a warning, since the last
/// one is still whole; if the job was about to stop, it is an IoError.
class Checkpoint final : public runtime::Journal {
 public:
  /// Resumes from the file if it is there. `job` names the question, as the user would know it.
  /// A file of `former_job`, as an earlier release named it, opens too, and keeps that name.
  /// `team` must outlive it. Throws as CheckpointReader does, InputError if the file is of another
  /// job or in use by one, and IoError if none could be written there.
  Checkpoint(std::filesystem::path path, std::string job, Seconds interval, Team& team,
             Execution execution, std::string_view former_job = {});

  [[nodiscard]] const std::string& job() const { return contents_.job; }
  /// As `LongRun::on_stop`.
  void call_on_stop(std::function<void()> on_stop) { on_stop_ = std::move(on_stop); }

  [[nodiscard]] Seconds interval() const { return interval_; }

  [[nodiscard]] std::optional<Words> recall(const std::string& name) const override;
  void note(const std::string& name, Words result) override;
  [[nodiscard]] const Stage& resumed() const override { return resumed_; }
  void load(std::span<std::byte> share) override;
  void offer(const Stage& stage, std::span<const std::byte> share) override;

  /// Saves the job's last stage, due or not, so that a result that cannot be delivered is not lost.
  void finish(const Stage& stage, std::span<const std::byte> share);

  /// The job's result as text: the one that the file holds, or else `compute()`, which it then
  /// does. Only rank 0 gets it.
  [[nodiscard]] std::string result(const std::function<std::string()>& compute);

 private:
  using Clock = std::chrono::steady_clock;

  /// A failure is a warning, unless `must_work`.
  void save_together(const Stage& stage, std::span<const std::byte> share, bool must_work);
  /// On rank 0, throws IoError, but only once it has taken every share.
  void save(std::span<const std::byte> share);

  std::filesystem::path path_;
  Seconds interval_;
  Team& team_;
  Execution execution_;
  std::optional<OutputClaim> claim_;
  std::optional<platform::FileLock> lock_;
  CheckpointContents contents_;
  std::function<void()> on_stop_;
  Stage resumed_;
  std::optional<CheckpointReader> reader_;
  Clock::time_point last_save_ = Clock::now();
};

/// The team and the checkpoint of a LongRun, for as long as its job runs.
class LongJob {
 public:
  /// `name` and `former_name` are as for Checkpoint. Throws as that does, and InputError unless all
  /// the ranks give the same name.
  LongJob(const LongRun& run, const std::string& name, std::string_view former_name,
          const Execution& execution);

  [[nodiscard]] Team& team() const { return team_; }
  /// Null if none was asked for.
  [[nodiscard]] Checkpoint* checkpoint() { return checkpoint_ ? &*checkpoint_ : nullptr; }

 private:
  Team& team_;
  std::optional<Checkpoint> checkpoint_;
};

}  // namespace accrue::io
