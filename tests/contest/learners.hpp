#pragma once

// Solutions as learners write them, each with a bug that can be switched on. They share no code
// with the program's own models of the mistakes. Reading outside an array throws, as in Java.

#include <algorithm>
#include <cstdint>
#include <sstream>
#include <string>
#include <vector>

namespace accrue::test {

inline void learner_life(std::istream& in, std::ostream& out, const std::string& bug) {
  int n = 0, m = 0, t = 0, k = 0, a = 0, b = 0;
  in >> n >> m >> t >> k >> a >> b;
  std::vector<std::string> board(n);
  for (std::string& row : board) in >> row;
  const int centre = bug == "centre" ? 0 : 1;
  const int birth = bug == "birth" ? a : a + 1;
  const int least = bug == "survival without a" ? a + 1 : a;
  const int most = bug == "survival" ? b - 1 : b;
  const int corner = bug == "corner" ? 0 : 1;
  const int above = bug == "top" ? 0 : 1;
  const int reach = bug == "top too high" ? k + 1 : k;
  const int last_column = bug == "clamp" ? n : m;
  std::vector s(n + 1, std::vector<int>(m + 1));
  while (t-- > 0) {
    for (int i = 0; i < n * m; ++i) {
      const int r = i / m + 1, c = i % m + 1;
      s[r][c] = s[r - 1][c] + s[r][c - 1] - s[r - 1][c - 1] + (board[r - 1][c - 1] == '*');
    }
    for (int i = 0; i < n * m; ++i) {
      const int r = i / m + 1, c = i % m + 1;
      const int r1 = std::max(r - reach, 1) - above, r2 = std::min(r + k, n);
      const int c1 = std::max(c - k, 1) - 1, c2 = std::min(c + k, last_column);
      char& cell = board[r - 1][c - 1];
      const int sum = s[r2].at(c2) - s[r1].at(c2) - s[r2][c1] + corner * s[r1][c1];
      const bool lives =
          cell == '*' ? least <= sum - centre && sum - centre <= most : birth <= sum && sum <= b;
      cell = lives ? '*' : '.';
    }
  }
  for (const std::string& row : board) out << row << '\n';
}

inline void learner_letters(std::istream& in, std::ostream& out, const std::string& bug) {
  std::string s;
  int q = 0;
  in >> s >> q;
  std::vector table(26, std::vector<int>(s.size() + 1));
  for (int c = 0; c < 26; ++c) {
    for (std::size_t i = 0; i < s.size(); ++i) table[c][i + 1] = table[c][i] + (s[i] == 'a' + c);
  }
  const auto stored = [&](int count) -> int {
    if (bug == "short") return static_cast<std::int16_t>(count);
    if (bug == "char") return static_cast<std::uint16_t>(count);
    return bug == "byte" ? (count + 128) % 256 - 128 : count;
  };
  for (int l = 0, r = 0; q > 0; --q) {
    char c = 0;
    in >> c >> l >> r;
    l += (bug == "late start") - (bug == "early start");
    r += bug != "end";
    if (bug == "no z" && c == 'z') r = l;
    out << stored(table[c - 'a'].at(r)) - stored(table[c - 'a'].at(l)) << '\n';
  }
}

inline void learner_trominoes(std::istream& in, std::ostream& out, const std::string& bug) {
  const std::int64_t p = bug == "modulus" ? 1'000'000'009 : 1'000'000'007;
  int n = 0;
  in >> n;
  std::vector<std::int64_t> a{1, 1, 3, 10, 23, 62};
  for (int i = 6; i <= n; ++i) {
    const std::int64_t small = a[i - 1] + a[i - 4] - a[i - 6];
    const std::int64_t sum = small + 2 * a[i - 2] + 6 * a[i - 3];
    if (bug == "negative parts") {
      a.push_back((small + 2 * a[i - 2] % p + 6 * a[i - 3] % p) % p);
    } else if (bug == "negative sum") {
      a.push_back(sum % p);
    } else if (bug == "int") {
      a.push_back((static_cast<std::int32_t>(sum) % p + p) % p);
    } else if (bug == "int with p added") {
      a.push_back(static_cast<std::int32_t>(sum + p) % p);
    } else {
      a.push_back((sum + p + (bug == "formula" ? a[i - 6] : 0)) % p);
    }
  }
  out << a[n] << '\n';
}

}  // namespace accrue::test
