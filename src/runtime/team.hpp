#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace accrue::runtime {

/// The processes that share a job, perhaps on several machines. They are numbered by rank, from 0.
/// All run the same code, and call `from_all` and what is built on it in the same order.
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

  /// The word of each rank.
  [[nodiscard]] virtual std::vector<std::uint64_t> from_all(std::uint64_t word) = 0;

  [[nodiscard]] bool any(bool holds);
  /// Gives every rank the text of rank 0.
  [[nodiscard]] std::string from_first(std::string text);
  /// Gives rank 0 the text of each rank, and the others nothing.
  [[nodiscard]] std::vector<std::string> to_first(std::string text);
};

/// The team of this process alone.
[[nodiscard]] Team& no_team();

/// The things from `begin` to just before `end`.
struct Range {
  std::uint64_t begin = 0;
  std::uint64_t end = 0;

  [[nodiscard]] std::uint64_t size() const { return end - begin; }
};

/// The part of `things` that falls to one of so many `ranks`. The first has as many as any.
[[nodiscard]] Range share_of(std::uint64_t things, unsigned rank, unsigned ranks);

}  // namespace accrue::runtime
