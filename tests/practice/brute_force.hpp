// Each problem as its statement puts it, with no running total. For small cases.

#pragma once

#include <algorithm>
#include <cstdint>
#include <istream>
#include <map>
#include <ostream>
#include <string>
#include <vector>

namespace accrue::test {

inline std::vector<std::int64_t> read_numbers(std::istream& in, std::int64_t count) {
  std::vector<std::int64_t> numbers(count);
  for (std::int64_t& number : numbers) in >> number;
  return numbers;
}

inline std::int64_t scan(const std::vector<std::int64_t>& numbers, std::int64_t first,
                         std::int64_t last) {
  std::int64_t sum = 0;
  for (; first <= last; ++first) sum += numbers[first];
  return sum;
}

inline void brute_sums(std::istream& in, std::ostream& out) {
  const auto size = read_numbers(in, 2), a = read_numbers(in, size[0]);
  for (int i = 0, j = 0; in >> i >> j;) out << scan(a, i - 1, j - 1) << '\n';
}

inline void brute_window(std::istream& in, std::ostream& out) {
  const auto size = read_numbers(in, 2), a = read_numbers(in, size[0]);
  std::int64_t best = INT64_MIN;
  for (int i = 0; i + size[1] <= size[0]; ++i) best = std::max(best, scan(a, i, i + size[1] - 1));
  out << best << '\n';
}

inline void brute_remainders(std::istream& in, std::ostream& out) {
  const auto size = read_numbers(in, 2), a = read_numbers(in, size[0]);
  int count = 0;
  for (int i = 0; i < size[0]; ++i) {
    for (int j = i; j < size[0]; ++j) count += scan(a, i, j) % size[1] == 0;
  }
  out << count << '\n';
}

inline void brute_rectangles(std::istream& in, std::ostream& out) {
  const std::int64_t n = read_numbers(in, 2)[0];
  const auto a = read_numbers(in, n * n);
  for (int x1 = 0, y1 = 0, x2 = 0, y2 = 0; in >> x1 >> y1 >> x2 >> y2;) {
    std::int64_t sum = 0;
    for (int x = x1 - 1; x < x2; ++x) sum += scan(a, x * n + y1 - 1, x * n + y2 - 1);
    out << sum << '\n';
  }
}

inline void brute_chessboard(std::istream& in, std::ostream& out) {
  int n = 0, m = 0, k = 0, best = INT32_MAX;
  in >> n >> m >> k;
  std::vector<std::string> board(n);
  for (std::string& row : board) in >> row;
  for (const std::string colours : {"BW", "WB"}) {
    for (int top = 0; top + k <= n; ++top) {
      for (int left = 0; left + k <= m; ++left) {
        int cost = 0;
        for (int i = 0; i < k * k; ++i)
          cost += board[top + i / k][left + i % k] != colours[(i / k + i % k) % 2];
        best = std::min(best, cost);
      }
    }
  }
  out << best << '\n';
}

inline void brute_buildings(std::istream& in, std::ostream& out) {
  const auto size = read_numbers(in, 2);
  auto a = read_numbers(in, size[0] * size[1]);
  for (std::int64_t skills = read_numbers(in, 1)[0]; skills > 0; --skills) {
    const auto s = read_numbers(in, 6);
    for (auto r = s[1]; r <= s[3]; ++r) {
      for (auto c = s[2]; c <= s[4]; ++c) a[r * size[1] + c] += s[0] == 1 ? -s[5] : s[5];
    }
  }
  out << std::ranges::count_if(a, [](std::int64_t strength) { return strength > 0; }) << '\n';
}

inline const std::map<std::string, void (*)(std::istream&, std::ostream&)> kBruteForces{
    {"sums", brute_sums},
    {"window", brute_window},
    {"remainders", brute_remainders},
    {"rectangles", brute_rectangles},
    {"chessboard", brute_chessboard},
    {"buildings", brute_buildings}};

}  // namespace accrue::test
