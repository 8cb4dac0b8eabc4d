#pragma once

#include "runtime/team.hpp"

namespace accrue::mpi {

/// All the ranks that were launched. There is one in a process, and only the thread that made it
/// may use it. An error of MPI itself ends the job.
class MpiTeam final : public Team {
 public:
  MpiTeam(int& argc, char**& argv);
  /// Waits for all the ranks.
  ~MpiTeam() override;

  [[nodiscard]] unsigned rank() const override { return rank_; }
  [[nodiscard]] unsigned size() const override { return size_; }
  [[nodiscard]] unsigned neighbours() const override { return neighbours_; }
  void trade(unsigned to, std::span<const std::byte> sent, unsigned from,
             std::span<std::byte> received) override;
  [[nodiscard]] std::vector<std::uint64_t> from_all(std::uint64_t word) override;

  /// For a rank that has failed. Returns on the lowest that has, which is to say why and then call
  /// `abort`; the others wait for that. No rank that is still at work need take part.
  void wait_for_turn_to_fail() const;
  [[noreturn]] static void abort(int status);

 private:
  int rank_ = 0;
  int size_ = 1;
  int neighbours_ = 1;
};

}  // namespace accrue::mpi
