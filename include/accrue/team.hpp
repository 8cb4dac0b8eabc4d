#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace accrue {

/// The processes that share a long job, perhaps on several machines. They are numbered by rank,
/// from 0, and all make the same call. Implement it over MPI, as accrue-mpi does, or over any other
/// way of passing messages.
class Team {
 public:
  Team() = default;
  Team(const Team&) = delete;
  Team& operator=(const Team&) = delete;
  virtual ~Team() = default;

  [[nodiscard]] virtual unsigned rank() const = 0;
  [[nodiscard]] virtual unsigned size() const = 0;
  /// The ranks on this machine, this one included.
  [[nodiscard]] virtual unsigned neighbours() const { return size(); }

  /// Sends and receives at once, and waits for both. What is empty is no message. Between two
  /// ranks, messages arrive in order, and both know their lengths.
  virtual void trade(unsigned to, std::span<const std::byte> sent, unsigned from,
                     std::span<std::byte> received) = 0;

  /// The word of each rank. Every rank calls this, and the three below, in the same order.
  [[nodiscard]] virtual std::vector<std::uint64_t> from_all(std::uint64_t word) = 0;

  /// Whether `holds` is true on any rank.
  [[nodiscard]] bool any(bool holds);
  /// Gives every rank the text of rank 0.
  [[nodiscard]] std::string from_first(std::string text);
  /// Gives rank 0 the text of each rank, and the others nothing.
  [[nodiscard]] std::vector<std::string> to_first(std::string text);
};

}  // namespace accrue
