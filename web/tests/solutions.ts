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

/** Each defines `text`, the whole input, and `write`. */
export const PYTHON_HABITS = {
  "open(0)": "text = open(0).read()\nwrite = print",
  "os.read":
    "import os\ntext = os.read(0, os.fstat(0).st_size)\nwrite = lambda n: os.write(1, b'%d' % n)",
  buffers:
    "import sys\ntext = sys.stdin.buffer.read()\nwrite = lambda n: sys.stdout.buffer.write(b'%d' % n)",
  "input() and exit()": "text = input() + ' ' + input()\nwrite = lambda n: (print(n), exit())",
  "an unclosed open(1)":
    "text = open(0).read()\nout = open(1, 'w')\nwrite = lambda n: out.write(str(n))",
};
export const PYTHON_WINDOW = `
n, k, *values = map(int, text.split())
write(max(sum(values[i:i + k]) for i in range(n - k + 1)))
`;

/** Each calls `answer(text)`, and prints what that gives. */
export const JAVASCRIPT_HABITS = {
  "/dev/stdin": 'console.log(answer(require("fs").readFileSync("/dev/stdin").toString()));',
  "line events": `const lines = [];
    require("readline").createInterface({ input: process.stdin })
      .on("line", (line) => lines.push(line))
      .on("close", () => { console.log("%d", answer(lines.join(" "))); process.exit(); });`,
  "data events": `text = ""; process.stdin.on("data", (part) => (text += part));
    process.stdin.on("end", () => process.stdout.write(String(answer(text))));`,
  "for await": `(async () => {
      const lines = [];
      for await (const line of require("node:readline").createInterface(process.stdin)) lines.push(line);
      console.log(answer(lines.join(" ")));
    })();`,
};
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

export const PYTHON_DEEP_RECURSION = `import functools, sys
sys.setrecursionlimit(10 ** 6)
f = functools.cache(lambda n: f(n + 1))
f(0)
`;
