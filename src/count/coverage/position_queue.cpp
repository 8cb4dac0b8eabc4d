#include "count/coverage/position_queue.hpp"

#include <algorithm>
#include <functional>

namespace accrue::count {

std::span<const std::uint64_t> PositionQueue::sort_held() {
  const std::span positions(held_.data(), held_.size());
  if (!std::ranges::is_sorted(positions)) std::ranges::sort(positions);
  return positions;
}

void PositionQueue::spill() {
  if (held_.size() == 0) return;
  if (!file_) file_ = std::make_unique<io::ScratchFile>();
  const auto positions = sort_held();
  const auto rest = positions.subspan(1);
  runs_.push_back(
      {.least = positions.front(),
       .offset = file_->append({reinterpret_cast<const char*>(rest.data()), rest.size_bytes()}),
       .in_file = rest.size()});
  held_.shorten_to(0);
}

void PositionQueue::finish() {
  constexpr std::uint64_t kMostRead = 8192;
  const std::uint64_t share = budget_.left() / 8 / sizeof(std::uint64_t) / (runs_.size() + 1);
  buffer_size_ = std::clamp<std::uint64_t>(share, 16, kMostRead);
  if (const auto positions = sort_held(); !positions.empty()) {
    runs_.push_back({.least = positions.front(), .ahead = positions.subspan(1)});
  }
  std::ranges::make_heap(runs_, std::greater(), &Run::least);
}

void PositionQueue::refill(Run& run) {
  run.buffer.resize(std::min<std::uint64_t>(run.in_file, buffer_size_));
  run.ahead = run.buffer;
  file_->read(run.offset, {reinterpret_cast<char*>(run.buffer.data()), run.ahead.size_bytes()});
  run.offset += run.ahead.size_bytes();
  run.in_file -= run.ahead.size();
}

void PositionQueue::pop() {
  Run& run = runs_.front();
  if (run.ahead.empty() && run.in_file > 0) refill(run);
  if (run.ahead.empty()) {
    std::ranges::pop_heap(runs_, std::greater(), &Run::least);
    runs_.pop_back();
    return;
  }
  run.least = run.ahead.front();
  run.ahead = run.ahead.subspan(1);
  for (std::size_t at = 0, child = 1; child < runs_.size(); at = child, child = 2 * at + 1) {
    if (child + 1 < runs_.size() && runs_[child + 1].least < runs_[child].least) ++child;
    if (runs_[at].least <= runs_[child].least) break;
    std::swap(runs_[at], runs_[child]);
  }
}

}  // namespace accrue::count
