#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>

#include "accrue/execution.hpp"
#include "cluster/checkpoint_file.hpp"
#include "io/files/destination.hpp"
#include "runtime/team.hpp"

namespace accrue::cluster {

using Seconds = std::chrono::duration<double>;

/// A journal in a file, which only rank 0 touches. A save that fails is a warning, since the last
/// one is still whole; if the job was about to stop, it is an IoError.
class Checkpoint final : public runtime::Journal {
 public:
  /// Resumes from the file if it is there. `job` names the question, as the user would know it.
  /// `team` must outlive it. Throws as CheckpointReader does, InputError if the file is of another
  /// job or in use by one, and IoError if none could be written there.
  Checkpoint(std::filesystem::path path, std::string job, Seconds interval, runtime::Team& team,
             Execution execution);

  [[nodiscard]] Seconds interval() const { return interval_; }

  [[nodiscard]] std::optional<Words> recall(const std::string& name) const override;
  void note(const std::string& name, Words result) override;
  [[nodiscard]] const Stage& resumed() const override { return resumed_; }
  void load(std::span<std::byte> share) override;
  void offer(const Stage& stage, std::span<const std::byte> share) override;

  /// Once the result has been written.
  void remove();

 private:
  using Clock = std::chrono::steady_clock;

  /// On rank 0, throws IoError, but only once it has taken every share.
  void save(std::span<const std::byte> share);

  std::filesystem::path path_;
  Seconds interval_;
  runtime::Team& team_;
  Execution execution_;
  std::optional<io::OutputClaim> claim_;
  std::optional<io::FileLock> lock_;
  CheckpointContents contents_;
  Stage resumed_;
  std::optional<CheckpointReader> reader_;
  Clock::time_point last_save_ = Clock::now();
};

}  // namespace accrue::cluster
