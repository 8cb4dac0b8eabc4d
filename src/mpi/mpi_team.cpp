#include "mpi/mpi_team.hpp"

#include <mpi.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <thread>

namespace accrue::mpi {
namespace {

constexpr int kDataTag = 0;
constexpr int kFailureTag = 1;
/// MPI counts in ints.
constexpr std::size_t kLongestMessage = std::size_t{1} << 30;

}  // namespace

MpiTeam::MpiTeam(int& argc, char**& argv) {
  int provided = 0;
  MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &provided);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
  MPI_Comm_size(MPI_COMM_WORLD, &size_);
  MPI_Comm machine = MPI_COMM_NULL;
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
  MPI_Comm_size(machine, &neighbours_);
  MPI_Comm_free(&machine);
}

MpiTeam::~MpiTeam() { MPI_Finalize(); }

void MpiTeam::trade(unsigned to, std::span<const std::byte> sent, unsigned from,
                    std::span<std::byte> received) {
  while (!sent.empty() || !received.empty()) {
    const auto sending = static_cast<int>(std::min(sent.size(), kLongestMessage));
    const auto receiving = static_cast<int>(std::min(received.size(), kLongestMessage));
    MPI_Sendrecv(sent.data(), sending, MPI_BYTE, sending > 0 ? static_cast<int>(to) : MPI_PROC_NULL,
                 kDataTag, received.data(), receiving, MPI_BYTE,
                 receiving > 0 ? static_cast<int>(from) : MPI_PROC_NULL, kDataTag, MPI_COMM_WORLD,
                 MPI_STATUS_IGNORE);
    sent = sent.subspan(sending);
    received = received.subspan(receiving);
  }
}

std::vector<std::uint64_t> MpiTeam::from_all(std::uint64_t word) {
  std::vector<std::uint64_t> words(size_);
  MPI_Allgather(&word, 1, MPI_UINT64_T, words.data(), 1, MPI_UINT64_T, MPI_COMM_WORLD);
  return words;
}

void MpiTeam::wait_for_turn_to_fail() const {
  using std::chrono_literals::operator""ms;
  constexpr int kLooksForAnother = 200;
  constexpr auto kLongestWait = 30'000ms;
  // These are never waited for, since a rank that is at work will not take them.
  std::vector<MPI_Request> notices(size_, MPI_REQUEST_NULL);
  for (int higher = rank_ + 1; higher < size_; ++higher) {
    MPI_Isend(nullptr, 0, MPI_BYTE, higher, kFailureTag, MPI_COMM_WORLD, &notices[higher]);
  }
  int has_notice = 0;
  for (int look = 0; rank_ > 0 && look < kLooksForAnother && has_notice == 0; ++look) {
    MPI_Iprobe(MPI_ANY_SOURCE, kFailureTag, MPI_COMM_WORLD, &has_notice, MPI_STATUS_IGNORE);
    std::this_thread::sleep_for(10ms);
  }
  if (has_notice != 0) std::this_thread::sleep_for(kLongestWait);
}

void MpiTeam::abort(int status) {
  MPI_Abort(MPI_COMM_WORLD, status);
  std::_Exit(status);
}

}  // namespace accrue::mpi
