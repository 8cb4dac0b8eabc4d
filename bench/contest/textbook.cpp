// The three problems as a contestant would solve them in C++. Usage: contest_textbook PROBLEM FILE

#include <algorithm>
#include <array>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

namespace {

void life(std::istream& in) {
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

void letters(std::istream& in) {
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

void trominoes(std::istream& in) {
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

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  std::ios::sync_with_stdio(false);
  const std::string problem = argv[1];
  std::ifstream in(argv[2]);
  (problem == "life" ? life : problem == "letters" ? letters : trominoes)(in);
}
