// Solutions as learners write them.

export const PYTHON_SUMS = `import sys
input = sys.stdin.readline
n, m = map(int, input().split())
totals = [0]
for value in map(int, input().split()):
    totals.append(totals[-1] + value)
for _ in range(m):
    i, j = map(int, input().split())
    print(totals[j] - totals[i - 1])
`;

export const PYTHON_WINDOW = `
n, k, *values = map(int, text.split())
write(max(sum(values[i:i + k]) for i in range(n - k + 1)))
`;

export const JAVASCRIPT_WINDOW = `
function answer(text) {
  const [n, k, ...values] = text.trim().split(/\\s+/).map(Number);
  const totals = [0];
  for (const value of values) totals.push(totals.at(-1) + value);
  let best = -Infinity;
  for (let i = k; i <= n; i++) best = Math.max(best, totals[i] - totals[i - k]);
  return best;
}
`;

export const JAVASCRIPT_TROMINOES = `function solution(n) {
  const p = 1000000007;
  const a = [1, 1, 3, 10, 23, 62];
  for (let i = 6; i <= n; i++) a.push((a[i - 1] + 2 * a[i - 2] + 6 * a[i - 3] + a[i - 4] - a[i - 6] + p) % p);
  console.log("what a function prints is ignored");
  return a[n];
}
`;

export const PYTHON_BUILDINGS_WITH_A_SLIP = `def solution(board, skill):
    for kind, top, left, bottom, right, degree in skill:
        for r in range(top, bottom + 1):
            for c in range(left, right + 1):
                board[r][c] += degree if kind == 2 else -degree
    return sum(cell >= 0 for row in board for cell in row)
`;

/** No known mistake: it takes a query of one letter for an empty one. */
export const PYTHON_LETTERS_WITH_A_SLIP = `s = input()
for _ in range(int(input())):
    letter, l, r = input().split()
    l, r = int(l), int(r)
    print(s[l:r + 1].count(letter) if l < r else 0)
`;

export const JAVASCRIPT_REMAINDERS_IN_32_BITS = `const text = require("fs").readFileSync(0, "utf8");
const [, m, ...values] = text.trim().split(/\\s+/).map(Number);
const seen = new Int32Array(m);
seen[0] = 1;
let [total, pairs] = [0, 0];
for (const value of values) pairs = (pairs + seen[(total = (total + value) % m)]++) | 0;
console.log(pairs);
`;
