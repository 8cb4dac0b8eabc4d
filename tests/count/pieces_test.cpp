#include "count/symbols/pieces.hpp"

#include <gtest/gtest.h>

#include <atomic>

namespace accrue::count {
namespace {

TEST(Pieces, StopBetweenReportsWhenCancelled) {
  std::atomic<bool> cancel = false;
  const runtime::Job job({.threads = 1, .cancel = &cancel}, "this pass");
  int pieces_done = 0;
  const auto cancel_at_third = [&](const Piece&) { cancel = ++pieces_done >= 3; };
  EXPECT_THROW(for_each_piece(job, 1000, 1, cancel_at_third), Cancelled);
  EXPECT_EQ(pieces_done, 3);
}

}  // namespace
}  // namespace accrue::count
