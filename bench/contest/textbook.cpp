// The problems as a contestant would solve them in C++. Usage: contest_textbook PROBLEM FILE [raw]
// They read a stream that is not synchronized with stdio or, with `raw`, single bytes.

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

namespace {

/// The reader that contestants write when a stream is too slow.
struct RawInput {
  std::FILE* file;

  [[nodiscard]] int first_of_word() const {
    int c = getc_unlocked(file);
    while (c == ' ' || c == '\n') c = getc_unlocked(file);
    return c;
  }
  RawInput& operator>>(int& number) {
    int c = first_of_word(), value = 0;
    const bool negative = c == '-';
    if (negative) c = getc_unlocked(file);
    for (; c >= '0'; c = getc_unlocked(file)) value = 10 * value + (c - '0');
    number = negative ? -value : value;
    return *this;
  }
  RawInput& operator>>(char& letter) {
    letter = static_cast<char>(first_of_word());
    return *this;
  }
  RawInput& operator>>(std::string& word) {
    word.clear();
    for (int c = first_of_word(); c > ' '; c = getc_unlocked(file)) word += static_cast<char>(c);
    return *this;
  }
};

void sums(auto& in) {
  int n = 0, queries = 0;
  in >> n >> queries;
  std::vector<int> sum(n + 1);
  for (int i = 1; i <= n; ++i) {
    in >> sum[i];
    sum[i] += sum[i - 1];
  }
  for (int i = 0, j = 0; queries > 0; --queries) {
    in >> i >> j;
    std::cout << sum[j] - sum[i - 1] << '\n';
  }
}

void window(auto& in) {
  int n = 0, k = 0;
  in >> n >> k;
  std::vector<int> sum(n + 1);
  int best = INT32_MIN;
  for (int i = 1; i <= n; ++i) {
    in >> sum[i];
    sum[i] += sum[i - 1];
    if (i >= k) best = std::max(best, sum[i] - sum[i - k]);
  }
  std::cout << best << '\n';
}

void remainders(auto& in) {
  int n = 0, m = 0;
  in >> n >> m;
  std::vector<std::int64_t> seen(m);
  seen[0] = 1;
  std::int64_t ranges = 0;
  for (int sum = 0, value = 0; n > 0; --n) {
    in >> value;
    sum = (sum + value) % m;
    ranges += seen[sum]++;
  }
  std::cout << ranges << '\n';
}

void rectangles(auto& in) {
  int n = 0, queries = 0;
  in >> n >> queries;
  std::vector sum(n + 1, std::vector<int>(n + 1));
  for (int r = 1; r <= n; ++r) {
    for (int c = 1; c <= n; ++c) {
      in >> sum[r][c];
      sum[r][c] += sum[r - 1][c] - sum[r - 1][c - 1] + sum[r][c - 1];
    }
  }
  for (int x1 = 0, y1 = 0, x2 = 0, y2 = 0; queries > 0; --queries) {
    in >> x1 >> y1 >> x2 >> y2;
    std::cout << sum[x2][y2] - sum[x1 - 1][y2] - sum[x2][y1 - 1] + sum[x1 - 1][y1 - 1] << '\n';
  }
}

void chessboard(auto& in) {
  int n = 0, m = 0, k = 0;
  in >> n >> m >> k;
  std::vector sum(n + 1, std::vector<int>(m + 1));
  std::string row;
  int best = k * k;
  for (int r = 1; r <= n; ++r) {
    in >> row;
    for (int c = 1; c <= m; ++c) {
      const int differs = (row[c - 1] == 'B') != ((r + c) % 2 == 0);
      sum[r][c] = sum[r - 1][c] + sum[r][c - 1] - sum[r - 1][c - 1] + differs;
    }
    for (int c = k; r >= k && c <= m; ++c) {
      const int marks = sum[r][c] - sum[r - k][c] - sum[r][c - k] + sum[r - k][c - k];
      best = std::min({best, marks, k * k - marks});
    }
  }
  std::cout << best << '\n';
}

void buildings(auto& in) {
  int n = 0, m = 0, skills = 0;
  in >> n >> m;
  std::vector board(n, std::vector<int>(m));
  for (auto& row : board) {
    for (int& strength : row) in >> strength;
  }
  std::vector change(n + 2, std::vector<int>(m + 2));
  in >> skills;
  for (int type = 0, r1 = 0, c1 = 0, r2 = 0, c2 = 0, degree = 0; skills > 0; --skills) {
    in >> type >> r1 >> c1 >> r2 >> c2 >> degree;
    if (type == 1) degree = -degree;
    change[r1 + 1][c1 + 1] += degree;
    change[r1 + 1][c2 + 2] -= degree;
    change[r2 + 2][c1 + 1] -= degree;
    change[r2 + 2][c2 + 2] += degree;
  }
  int standing = 0;
  for (int r = 1; r <= n; ++r) {
    for (int c = 1; c <= m; ++c) {
      change[r][c] += change[r - 1][c] + change[r][c - 1] - change[r - 1][c - 1];
      standing += board[r - 1][c - 1] + change[r][c] > 0;
    }
  }
  std::cout << standing << '\n';
}

void life(auto& in) {
  int n = 0, m = 0, steps = 0, k = 0, a = 0, b = 0;
  in >> n >> m >> steps >> k >> a >> b;
  std::vector<std::string> board(n);
  for (std::string& row : board) in >> row;
  std::vector sum(n + 1, std::vector<int>(m + 1));
  for (; steps > 0; --steps) {
    for (int r = 0; r < n; ++r) {
      for (int c = 0; c < m; ++c) {
        sum[r + 1][c + 1] = sum[r][c + 1] + sum[r + 1][c] - sum[r][c] + (board[r][c] == '*');
      }
    }
    for (int r = 0; r < n; ++r) {
      const auto& top = sum[std::max(r - k, 0)];
      const auto& bottom = sum[std::min(r + k + 1, n)];
      for (int c = 0; c < m; ++c) {
        const int left = std::max(c - k, 0), right = std::min(c + k + 1, m);
        const int alive = board[r][c] == '*';
        const int count = bottom[right] - top[right] - bottom[left] + top[left] - alive;
        board[r][c] = a < count + alive && count <= b ? '*' : '.';
      }
    }
  }
  for (const std::string& row : board) std::cout << row << '\n';
}

void letters(auto& in) {
  std::string text;
  int queries = 0;
  in >> text >> queries;
  std::vector<std::array<int, 26>> counts(text.size() + 1);
  for (std::size_t i = 0; i < text.size(); ++i) {
    counts[i + 1] = counts[i];
    ++counts[i + 1][text[i] - 'a'];
  }
  for (; queries > 0; --queries) {
    char letter = 0;
    int left = 0, right = 0;
    in >> letter >> left >> right;
    std::cout << counts[right + 1][letter - 'a'] - counts[left][letter - 'a'] << '\n';
  }
}

void trominoes(auto& in) {
  constexpr std::int64_t kModulus = 1'000'000'007;
  int n = 0;
  in >> n;
  std::vector<std::int64_t> a{1, 1, 3, 10, 23, 62};
  a.resize(std::max(n + 1, 6));
  for (int i = 6; i <= n; ++i) {
    a[i] = (a[i - 1] + 2 * a[i - 2] + 6 * a[i - 3] + a[i - 4] - a[i - 6] + kModulus) % kModulus;
  }
  std::cout << a[n] << '\n';
}

void solve(const std::string& problem, auto in) {
  if (problem == "sums") sums(in);
  if (problem == "window") window(in);
  if (problem == "letters") letters(in);
  if (problem == "remainders") remainders(in);
  if (problem == "rectangles") rectangles(in);
  if (problem == "chessboard") chessboard(in);
  if (problem == "life") life(in);
  if (problem == "buildings") buildings(in);
  if (problem == "trominoes") trominoes(in);
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 3) return 0;
  std::ios::sync_with_stdio(false);
  if (argc == 3) {
    solve(argv[1], std::ifstream(argv[2]));
  } else if (std::FILE* file = std::fopen(argv[2], "r")) {
    solve(argv[1], RawInput{file});
    std::fclose(file);
  }
}
