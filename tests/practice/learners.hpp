#pragma once

// Solutions as learners write them, each with a bug that can be switched on. They share no code
// with the program's own models of the mistakes. Reading outside an array throws, as in Java.

#include <algorithm>
#include <cstdint>
#include <map>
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
  const int stale = bug == "stale" ? 1 : 0;
  const int last_column = bug == "clamp" ? n : m;
  std::vector s(n + 1, std::vector<int>(m + 1));
  while (t-- > 0) {
    for (int i = 0; i < n * m; ++i) {
      const int r = i / m + 1, c = i % m + 1;
      s[r][c] = stale * s[r][c] % 100'000 + s[r - 1][c] + s[r][c - 1] - s[r - 1][c - 1] +
                (board[r - 1][c - 1] == '*');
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
    } else if (bug == "no remainder") {
      a.push_back(static_cast<std::int32_t>(sum));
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

inline void learner_sums(std::istream& in, std::ostream& out, const std::string& bug) {
  int n = 0, m = 0;
  in >> n >> m;
  std::vector<int> p(n + 1);
  for (int i = 1, x = 0; i <= n && in >> x; ++i) p[i] = (bug == "no total" ? 0 : p[i - 1]) + x;
  const int before = bug == "start" ? 0 : 1, after = bug == "from zero" ? 1 : 0;
  const bool is_short = bug == "short";
  for (int i = 0, j = 0; in >> i >> j;) {
    const int sum = p.at(j + after) - p.at(i - before + after);
    out << (is_short ? static_cast<std::int16_t>(sum) : sum) << '\n';
  }
}

inline void learner_window(std::istream& in, std::ostream& out, const std::string& bug) {
  int n = 0, k = 0, sum = 0;
  in >> n >> k;
  std::vector<int> a(n);
  for (int& x : a) in >> x;
  int best = bug == "zero" ? 0 : bug == "floor" ? -100 : INT32_MIN;
  std::string last_as_text;
  const bool slides_best = bug == "slides best";
  const int first = bug == "early" ? 0 : k - 1, end = bug == "last" ? n - 1 : n;
  for (int i = 0; i < end; ++i) {
    sum += a[i] - (i >= k ? a[i - k] : 0);
    if (i >= first) best = std::max(best, sum);
    if (i >= first) last_as_text = std::max(last_as_text, std::to_string(sum));
    if (i >= first && slides_best) sum = best;
  }
  out << (bug == "text" ? last_as_text : std::to_string(best)) << '\n';
}

inline void learner_remainders(std::istream& in, std::ostream& out, const std::string& bug) {
  std::int64_t n = 0, m = 0, total = 0, pairs = 0;
  in >> n >> m;
  std::vector<std::int64_t> count(m);
  count[0] = bug == "no zero" ? 0 : 1;
  const bool is_narrow = bug == "int total";
  for (std::int64_t x = 0; in >> x; ++count.at(total % m)) {
    total = is_narrow ? static_cast<std::int32_t>(total + x) : total + x;
  }
  for (const std::int64_t c : count) pairs += c * (c - 1) / (bug == "both orders" ? 1 : 2);
  out << (bug == "int answer" ? static_cast<std::int32_t>(pairs) : pairs) << '\n';
}

inline void learner_rectangles(std::istream& in, std::ostream& out, const std::string& bug) {
  int n = 0, m = 0;
  in >> n >> m;
  const int overlap = bug == "overlap" ? 0 : 1, corner = bug == "corner" ? 0 : 1;
  const bool swaps = bug == "swap";
  std::vector s(n + 1, std::vector<std::uint64_t>(n + 1));
  for (int r = 1; r <= n; ++r) {
    for (int c = 1, x = 0; c <= n && in >> x; ++c)
      s[r][c] = x + s[r - 1][c] + s[r][c - 1] - overlap * s[r - 1][c - 1];
  }
  for (int a = 0, b = 0, c = 0, d = 0; in >> a >> b >> c >> d;) {
    if (swaps) std::swap(a, b), std::swap(c, d);
    if (bug == "order") std::swap(b, c);
    out << static_cast<std::int64_t>(s[c][d] - s[a - 1][d] - s[c][b - 1] + corner * s[a - 1][b - 1])
        << '\n';
  }
}

inline void learner_chessboard(std::istream& in, std::ostream& out, const std::string& bug) {
  int n = 0, m = 0, k = 0;
  in >> n >> m >> k;
  std::vector s(n + 1, std::vector<int>(m + 1));
  std::string row;
  for (int r = 1; r <= n && in >> row; ++r) {
    for (int c = 1; c <= m; ++c)
      s[r][c] = (row[c - 1] != "BW"[(r + c) % 2]) + s[r - 1][c] + s[r][c - 1] - s[r - 1][c - 1];
  }
  int best = bug == "64" ? 64 : k * k;
  const int margin = bug == "last" ? 1 : 0, square = bug == "8 by 8" ? 64 : k * k;
  const int cells = bug == "one colour" ? INT32_MAX : square;
  for (int r = k; r <= n - margin; ++r) {
    for (int c = k; c <= m - margin; ++c) {
      const int cost = s[r][c] - s[r - k][c] - s[r][c - k] + s[r - k][c - k];
      best = std::min({best, cost, cells - cost});
    }
  }
  out << best << '\n';
}

inline void learner_buildings(std::istream& in, std::ostream& out, const std::string& bug) {
  int n = 0, m = 0, k = 0, standing = 0;
  in >> n >> m;
  std::vector<int> board(static_cast<std::size_t>(n) * m);
  for (int& strength : board) in >> strength;
  in >> k;
  const int past = bug == "end" ? 0 : 1, last = bug == "corner" ? -1 : 1,
            least = bug == "zero" ? 0 : 1;
  std::vector d(n + 2, std::vector<std::int64_t>(m + 2));
  for (int type = 0, a = 0, b = 0, c = 0, e = 0, degree = 0;
       in >> type >> a >> b >> c >> e >> degree;) {
    if (type == 1) degree = -degree;
    d[a + 1][b + 1] += degree;
    d[a + 1][e + 1 + past] -= degree;
    d[c + 1 + past][b + 1] -= degree;
    d[c + 1 + past][e + 1 + past] += last * degree;
  }
  for (int r = 1; r <= n; ++r) {
    for (int c = 1; c <= m; ++c) {
      d[r][c] += d[r - 1][c] + d[r][c - 1] - d[r - 1][c - 1];
      standing += board[(r - 1) * m + c - 1] + d[r][c] >= least;
    }
  }
  out << standing << '\n';
}

inline const std::map<std::string, void (*)(std::istream&, std::ostream&, const std::string&)>
    kLearners{{"sums", learner_sums},
              {"window", learner_window},
              {"letters", learner_letters},
              {"remainders", learner_remainders},
              {"rectangles", learner_rectangles},
              {"chessboard", learner_chessboard},
              {"life", learner_life},
              {"buildings", learner_buildings},
              {"trominoes", learner_trominoes}};

}  // namespace accrue::test
