// Reads a case, calls the `solution` of accrue_solution.cpp, and prints what it returns. A judge
// ignores what the function prints, so that goes to standard error. It does without <unistd.h>,
// whose short names would clash with a learner's.

#include <cstdio>
#include <vector>

#ifdef ACCRUE_HAS_NO_DEV
extern "C" int _dup(int), _dup2(int, int);
#endif

namespace accrue_driver {

inline int next() {
  int number = 0;
  int digit = std::getchar();
  while (digit != EOF && digit < '0') digit = std::getchar();
  for (; digit >= '0'; digit = std::getchar()) number = 10 * number + (digit - '0');
  return number;
}

inline std::vector<std::vector<int>> grid(int rows, int columns) {
  std::vector<std::vector<int>> grid(rows, std::vector<int>(columns));
  for (auto& row : grid) {
    for (int& cell : row) cell = next();
  }
  return grid;
}

}  // namespace accrue_driver

#define main accrue_unused_main
#include "accrue_solution.cpp"
#undef main
#undef int

int main() {
#ifdef ACCRUE_LAST_LINE_COUNTS  // A kit may run where there is no /dev.
  std::FILE* out = stdout;
  const char* format = "\n%lld\n";
#elif defined ACCRUE_HAS_NO_DEV
  std::FILE* out = _fdopen(_dup(1), "w");
  const char* format = "%lld\n";
  if (out == nullptr || _dup2(2, 1) != 0) return 1;
#else
  std::FILE* out = std::fopen("/dev/stdout", "w");
  const char* format = "%lld\n";
  if (out == nullptr || std::freopen("/dev/stderr", "a", stdout) == nullptr) return 1;
#endif
  const int first = accrue_driver::next();
#ifdef ACCRUE_TWO_GRIDS
  auto board = accrue_driver::grid(first, accrue_driver::next());
  auto skill = accrue_driver::grid(accrue_driver::next(), 6);
  std::fprintf(out, format, static_cast<long long>(solution(board, skill)));
#else
  std::fprintf(out, format, static_cast<long long>(solution(first)));
#endif
}
