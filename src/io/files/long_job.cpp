#include "io/files/long_job.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <exception>
#include <numeric>
#include <thread>

#include "accrue/error.hpp"
#include "runtime/job.hpp"
#include "runtime/wording.hpp"

namespace accrue::io {
namespace {

/// Shares pass through rank 0 in pieces, so that it never holds another's whole.
constexpr std::uint64_t kRelayBytes = 1 << 20;

void for_each_piece(std::uint64_t bytes, const auto& visit) {
  for (std::uint64_t at = 0; at < bytes; at += kRelayBytes)
    visit(at, std::min(kRelayBytes, bytes - at));
}

std::uint64_t total_of(const std::vector<std::uint64_t>& sizes) {
  return std::accumulate(sizes.begin(), sizes.end(), std::uint64_t{0});
}

}  // namespace

Checkpoint::Checkpoint(std::filesystem::path path, std::string job, Seconds interval, Team& team,
                       Execution execution, std::string_view former_job)
    : path_(std::move(path)),
      interval_(interval),
      team_(team),
      execution_(std::move(execution)),
      contents_{std::move(job)} {
  std::string saved = contents_.packed();
  if (team.rank() == 0) {
    if (path_ == "-") throw InputError("a checkpoint needs a file of its own");
    claim_.emplace(path_, execution_);
    // A job that has just been killed keeps its lock until its last write ends.
    const auto deadline = Clock::now() + std::chrono::seconds(1);
    while (!lock_.emplace(path_).is_held() && Clock::now() < deadline) {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    if (!lock_->is_held()) {
      throw InputError(runtime::quoted(path_.string()) +
                       " is in use by a job that is still running");
    }
    std::error_code unknown;
    if (std::filesystem::exists(path_, unknown)) saved = reader_.emplace(path_).contents();
    const std::string other = CheckpointContents::unpacked(saved).job;
    if (other != contents_.job && (former_job.empty() || other != former_job)) {
      throw InputError(
          fmt::format("{} is the checkpoint of another job, and has been left alone: {}",
                      runtime::quoted(path_.string()), runtime::printable(other)));
    }
    const OutputFile trial(path_);
  }
  contents_ = CheckpointContents::unpacked(team.from_first(std::move(saved)));
  resumed_ = contents_.stage;
  last_save_ = Clock::now();
}

std::optional<runtime::Journal::Words> Checkpoint::recall(const std::string& name) const {
  const auto found = contents_.results.find(name);
  return found == contents_.results.end() ? std::nullopt : std::optional(found->second);
}

void Checkpoint::note(const std::string& name, Words result) {
  contents_.results[name] = std::move(result);
}

void Checkpoint::load(std::span<std::byte> share) {
  const std::vector<std::uint64_t> sizes = team_.from_all(share.size());
  resumed_ = {};
  if (team_.rank() > 0) {
    for_each_piece(share.size(),
                   [&](auto at, auto count) { team_.trade(0, {}, 0, share.subspan(at, count)); });
    return;
  }
  if (!reader_ || reader_->array_bytes() != total_of(sizes)) {
    throw InputError(runtime::quoted(path_.string()) +
                     " does not fit this job, and has been left alone");
  }
  reader_->read(share);
  std::vector<std::byte> relay(kRelayBytes);
  for (unsigned to = 1; to < sizes.size(); ++to) {
    for_each_piece(sizes[to], [&](auto, auto count) {
      reader_->read(std::span(relay).first(count));
      team_.trade(to, std::span(relay).first(count), to, {});
    });
  }
  reader_.reset();  // Its space on the disk is freed when the next save replaces it.
  last_save_ = Clock::now();
}

void Checkpoint::offer(const Stage& stage, std::span<const std::byte> share) {
  constexpr std::uint64_t kDue = 1;
  constexpr std::uint64_t kStopping = 2;
  const bool is_cancelled = runtime::is_cancelled(execution_);
  const std::uint64_t state =
      std::ranges::max(team_.from_all(is_cancelled                             ? kStopping
                                      : Clock::now() - last_save_ >= interval_ ? kDue
                                                                               : 0));
  if (state >= kDue) save_together(stage, share, state == kStopping);
  if (state != kStopping) return;
  if (on_stop_) on_stop_();
  throw Cancelled();
}

void Checkpoint::finish(const Stage& stage, std::span<const std::byte> share) {
  save_together(stage, share, false);
}

std::string Checkpoint::result(const std::function<std::string()>& compute) {
  constexpr const char* kResultStage = "result";
  const bool is_first = team_.rank() == 0;
  if (resumed_.name == kResultStage) {
    std::string text(is_first ? reader_->array_bytes() : 0, '\0');
    load(std::as_writable_bytes(std::span(text)));
    return text;
  }
  std::string text = compute();
  if (!is_first) text.clear();
  finish({kResultStage, {}}, std::as_bytes(std::span(text)));
  return text;
}

void Checkpoint::save_together(const Stage& stage, std::span<const std::byte> share,
                               bool must_work) {
  contents_.stage = stage;
  try {
    save(share);
  } catch (const IoError& error) {
    if (must_work) throw;
    if (execution_.on_warning) {
      execution_.on_warning(
          fmt::format("{}; the job goes on without this checkpoint", error.what()));
    }
  }
  // No rank may end before the file is safe, since that would have the others killed.
  static_cast<void>(team_.from_all(0));
  last_save_ = Clock::now();
}

void Checkpoint::save(std::span<const std::byte> share) {
  const std::vector<std::uint64_t> sizes = team_.from_all(share.size());
  if (team_.rank() > 0) {
    for_each_piece(share.size(),
                   [&](auto at, auto count) { team_.trade(0, share.subspan(at, count), 0, {}); });
    return;
  }
  std::exception_ptr failure;
  const auto attempt = [&](const auto& work) {
    try {
      if (!failure) work();
    } catch (const IoError&) {
      failure = std::current_exception();
    }
  };
  std::optional<CheckpointWriter> writer;
  attempt([&] { writer.emplace(path_, contents_, total_of(sizes)).write(share); });
  std::vector<std::byte> relay(sizes.size() > 1 ? kRelayBytes : 0);
  for (unsigned from = 1; from < sizes.size(); ++from) {
    for_each_piece(sizes[from], [&](auto, auto count) {
      team_.trade(from, {}, from, std::span(relay).first(count));
      attempt([&] { writer->write(std::span(relay).first(count)); });
    });
  }
  if (failure) std::rethrow_exception(failure);
  writer->commit();
}

LongJob::LongJob(const LongRun& run, const std::string& name, std::string_view former_name,
                 const Execution& execution)
    : team_(run.team != nullptr ? *run.team : runtime::no_team()) {
  if (team_.from_first(name) != name) {
    throw InputError(
        "the ranks were given different jobs; each must be able to read the same files");
  }
  if (run.checkpoint.empty()) return;
  checkpoint_.emplace(run.checkpoint, name, run.checkpoint_every, team_, execution, former_name);
  checkpoint_->call_on_stop(run.on_stop);
  if (run.on_resume && !checkpoint_->resumed().name.empty()) run.on_resume();
}

}  // namespace accrue::io
