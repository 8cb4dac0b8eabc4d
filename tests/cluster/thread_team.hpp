#pragma once

// A team whose ranks are threads, which is as strict as MPI about the lengths of messages.

#include <gtest/gtest.h>

#include <condition_variable>
#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <thread>

#include "runtime/team.hpp"

namespace accrue::test {

class ThreadTeam final : public Team {
 public:
  /// Runs `work` on each of so many ranks, and waits. Returns the bytes that they traded.
  static std::uint64_t run(unsigned ranks, const std::function<void(Team&)>& work) {
    Post post;
    std::vector<std::thread> threads;
    threads.reserve(ranks);
    for (unsigned rank = 0; rank < ranks; ++rank) {
      threads.emplace_back([&, rank] {
        ThreadTeam team(post, rank, ranks);
        work(team);
      });
    }
    for (std::thread& thread : threads) thread.join();
    for (const auto& [route, letters] : post.boxes) EXPECT_TRUE(letters.empty());
    return post.bytes;
  }

  [[nodiscard]] unsigned rank() const override { return rank_; }
  [[nodiscard]] unsigned size() const override { return size_; }

  void trade(unsigned to, std::span<const std::byte> sent, unsigned from,
             std::span<std::byte> received) override {
    if (!sent.empty()) send(to, kTrade, sent);
    if (!received.empty()) receive(from, kTrade, received);
  }

  [[nodiscard]] std::vector<std::uint64_t> from_all(std::uint64_t word) override {
    std::vector<std::uint64_t> words(size_);
    for (unsigned to = 0; to < size_; ++to) send(to, kWord, std::as_bytes(std::span(&word, 1)));
    for (unsigned from = 0; from < size_; ++from) {
      receive(from, kWord, std::as_writable_bytes(std::span(&words[from], 1)));
    }
    return words;
  }

 private:
  static constexpr unsigned kTrade = 0;
  static constexpr unsigned kWord = 1;

  struct Post {
    std::mutex mutex;
    std::condition_variable has_mail;
    /// By sender, receiver and kind.
    std::map<std::array<unsigned, 3>, std::deque<std::vector<std::byte>>> boxes;
    std::uint64_t bytes = 0;
  };

  ThreadTeam(Post& post, unsigned rank, unsigned size) : post_(post), rank_(rank), size_(size) {}

  void send(unsigned to, unsigned kind, std::span<const std::byte> bytes) {
    const std::scoped_lock lock(post_.mutex);
    post_.boxes[{rank_, to, kind}].emplace_back(bytes.begin(), bytes.end());
    post_.bytes += kind == kTrade ? bytes.size() : 0;
    post_.has_mail.notify_all();
  }

  void receive(unsigned from, unsigned kind, std::span<std::byte> bytes) {
    std::unique_lock lock(post_.mutex);
    auto& letters = post_.boxes[{from, rank_, kind}];
    post_.has_mail.wait(lock, [&] { return !letters.empty(); });
    ASSERT_EQ(letters.front().size(), bytes.size());
    std::ranges::copy(letters.front(), bytes.begin());
    letters.pop_front();
  }

  Post& post_;
  unsigned rank_;
  unsigned size_;
};

}  // namespace accrue::test
