// sums_timer FILE bytes|doubles table|boxes|single|WINDOW THREADS [SIMD]
// Times one job on a file of 4096 x 4096 cells, allocation included. Prints the best of its times
// in milliseconds, and one of its sums.

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <fstream>
#include <functional>
#include <string>
#include <tuple>
#include <vector>

#include "accrue/sums/table.hpp"
#include "accrue/sums/windows.hpp"
#include "runtime/buffer.hpp"
#include "runtime/random.hpp"

namespace accrue::sums {
namespace {

constexpr std::int64_t kSide = 4096;
constexpr std::int64_t kBoxes = 1'000'000;

void print_best_time(const std::function<double()>& job) {
  using Clock = std::chrono::steady_clock;
  std::chrono::duration<double, std::milli> best = std::chrono::hours(1);
  double answer = 0;
  const auto stop = Clock::now() + std::chrono::seconds(2);
  for (auto start = Clock::now(); start < stop; start = Clock::now()) {
    answer = job();
    best = std::min<decltype(best)>(best, Clock::now() - start);
  }
  fmt::print("{:.1f} {:.10g}\n", best.count(), answer);
}

void time_boxes(const Table& table, bool singly, const Execution& execution) {
  runtime::Random random(1);
  std::vector<std::int64_t> begins(2 * kBoxes);
  std::vector<std::int64_t> ends(2 * kBoxes);
  for (std::size_t at = 0; at < begins.size(); ++at) {
    std::tie(begins[at], ends[at]) = std::minmax(
        {random.between<std::int64_t>(0, kSide), random.between<std::int64_t>(0, kSide)});
  }
  print_best_time([&] {
    if (!singly) return table.sums({begins, ends}, Type::kDouble, execution).cells<double>().back();
    double last = 0;
    for (std::size_t at = 0; at < begins.size(); at += 2)
      last = table.sum<double>({{begins[at], ends[at]}, {begins[at + 1], ends[at + 1]}});
    return last;
  });
}

void time_job(const View& cells, const std::string& job, const Execution& execution) {
  if (job == "boxes" || job == "single")
    return time_boxes(Table(cells), job == "single", execution);
  print_best_time([&]() -> double {
    if (job == "table") return Table(cells, execution).sum<double>({{0, 2000}, {0, 3000}});
    const Type result = cells.type == Type::kDouble ? Type::kDouble : Type::kInt32;
    const Array sums = window_sums(cells, {std::stoi(job)}, Edge::kZero, result, execution);
    constexpr std::size_t kCell = 2000 * kSide + 3000;
    return result == Type::kDouble ? sums.cells<double>()[kCell]
                                   : sums.cells<std::int32_t>()[kCell];
  });
}

}  // namespace
}  // namespace accrue::sums

int main(int argc, char** argv) {
  using namespace accrue::sums;
  const std::vector<std::string> words(argv + 1, argv + argc);
  const bool is_bytes = words.at(1) == "bytes";
  accrue::runtime::Buffer<char> cells(kSide * kSide * (is_bytes ? 1 : sizeof(double)));
  if (!std::ifstream(words[0], std::ios::binary).read(cells.data(), std::ssize(cells))) return 1;
  time_job({cells.data(), is_bytes ? Type::kUint8 : Type::kDouble, {kSide, kSide}}, words.at(2),
           {static_cast<unsigned>(std::stoi(words.at(3))), words.size() > 4 ? words[4] : ""});
}
