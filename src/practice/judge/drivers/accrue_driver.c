// As accrue_driver.cc, for C. Each grid is passed with its rows and its columns.

#include <stdio.h>
#include <stdlib.h>

static int accrue_next(void) {
  int number = 0;
  int digit = getchar();
  while (digit != EOF && digit < '0') digit = getchar();
  for (; digit >= '0'; digit = getchar()) number = 10 * number + (digit - '0');
  return number;
}

static int** accrue_grid(int rows, int columns) {
  int** grid = malloc(rows * sizeof *grid);
  for (int row = 0; row < rows; ++row) {
    grid[row] = malloc(columns * sizeof **grid);
    for (int column = 0; column < columns; ++column) grid[row][column] = accrue_next();
  }
  return grid;
}

#define main accrue_unused_main
#include "accrue_solution.c"
#undef main
#undef int

int main(void) {
#ifdef ACCRUE_LAST_LINE_COUNTS
  FILE* out = stdout;
  const char* format = "\n%lld\n";
#elif defined ACCRUE_HAS_NO_DEV
  extern int _dup(int), _dup2(int, int);
  FILE* out = _fdopen(_dup(1), "w");
  const char* format = "%lld\n";
  if (!out || _dup2(2, 1) != 0) return 1;
#else
  FILE* out = fopen("/dev/stdout", "w");
  const char* format = "%lld\n";
  if (!out || !freopen("/dev/stderr", "a", stdout)) return 1;
#endif
  const int first = accrue_next();
#ifdef ACCRUE_TWO_GRIDS
  const int columns = accrue_next();
  int** board = accrue_grid(first, columns);
  const int skills = accrue_next();
  int** skill = accrue_grid(skills, 6);
  fprintf(out, format, (long long)solution(board, first, columns, skill, skills, 6));
#else
  fprintf(out, format, (long long)solution(first));
#endif
}
