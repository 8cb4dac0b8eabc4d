// Prints the figures of docs/performance/web.md.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import {
  button,
  enter,
  expect,
  nativeJson,
  number,
  ROOT,
  test,
  unfold,
  visit,
} from "../tests/fixtures";
import { type } from "../tests/parts";
import { PYTHON_SUMS } from "../tests/solutions";

const SECONDS = 2;
/** They never settle, so that no part of the board can be passed over. */
const CHAOTIC_RULES = { "range 1": "B34/S34", "range 5": "R5,C0,M1,S30..62,B30..45,NM" };
const SHAPED_RULES = { hexagons: "B23/S23H", triangles: "B45/S34567L" };

/** The two problems whose textbook solutions come nearest to their limits. */
const TEXTBOOK = {
  chessboard: `n, m, k = map(int, input().split())
S = [[0] * (m + 1) for _ in range(n + 1)]
for r in range(n):
    row = input()
    for c in range(m):
        S[r + 1][c + 1] = S[r][c + 1] + S[r + 1][c] - S[r][c] + ((row[c] == "B") != ((r + c) % 2 == 0))
best = k * k
for r in range(k, n + 1):
    for c in range(k, m + 1):
        marks = S[r][c] - S[r - k][c] - S[r][c - k] + S[r - k][c - k]
        best = min(best, marks, k * k - marks)
print(best)
`,
  life: `n, m, t = map(int, input().split())
k, a, b = map(int, input().split())
board = [[int(cell == "*") for cell in input()] for _ in range(n)]
for _ in range(t):
    S = [[0] * (m + 1) for _ in range(n + 1)]
    for r in range(n):
        for c in range(m):
            S[r + 1][c + 1] = S[r][c + 1] + S[r + 1][c] - S[r][c] + board[r][c]
    for r in range(n):
        for c in range(m):
            top, left, bottom, right = max(r - k, 0), max(c - k, 0), min(r + k + 1, n), min(c + k + 1, m)
            count = S[bottom][right] - S[top][right] - S[bottom][left] + S[top][left] - board[r][c]
            board[r][c] = int(a <= count <= b if board[r][c] else a < count <= b)
for row in board:
    print("".join(".*"[cell] for cell in row))
`,
};

const row = (...cells: (string | number)[]) => console.log(`| ${cells.join(" | ")} |`);

interface Watched {
  /** Those in which the generation shown had changed. */
  frames: number;
  screenFrames: number;
  longestGap: number;
}

/** Rates are for one second, and the gap between two of the screen's frames is in milliseconds. */
function watch(page: Page): Promise<Watched> {
  return page.evaluate(async (seconds) => {
    const generation = () => Number(document.querySelector("dd")?.textContent.replaceAll(",", ""));
    const start = await new Promise(requestAnimationFrame);
    let [time, last, frames, screenFrames, longestGap] = [start, generation(), 0, 0, 0];
    while (time - start < 1000 * seconds) {
      const now = await new Promise(requestAnimationFrame);
      longestGap = Math.max(longestGap, now - time);
      screenFrames += 1;
      frames += Number(generation() !== last);
      [time, last] = [now, generation()];
    }
    const rate = (count: number) => (1000 * count) / (time - start);
    return {
      frames: rate(frames),
      screenFrames: rate(screenFrames),
      longestGap,
    };
  }, SECONDS);
}

/** From a press on a button until `selector` shows something new, and no job is at work. */
function secondsAfter(page: Page, name: string, selector: string): Promise<number> {
  return button(page, name).evaluate(async (pressed: HTMLElement, selector) => {
    const shown = () => document.querySelector(selector);
    const [start, element, text] = [performance.now(), shown(), shown()?.textContent];
    const isAtWork = () =>
      !shown() ||
      (shown() === element && shown()!.textContent === text) ||
      [...document.querySelectorAll("button")].some((each) =>
        /^(Pause|Stop)$/.test(each.textContent),
      );
    pressed.click();
    do await new Promise(requestAnimationFrame);
    while (isAtWork());
    return (performance.now() - start) / 1000;
  }, selector);
}

async function pour(page: Page, rule: string, side: number, more = {}) {
  await visit(page, "life", { rule: `${rule}:T${side}`, side, ...more });
  await expect(page.getByLabel("Rule", { exact: true })).toHaveValue(new RegExp(`T${side}`));
}

for (const path of ["learn", "practise", "life", "tile"]) {
  test(`size of ${path}`, async ({ page, context, request }) => {
    const urls = new Set<string>();
    context.on("request", (sent) => urls.add(sent.url()));
    await visit(page, path);
    await page.locator(".figure, .cm-editor, .board, .tiling img").waitFor();
    await page.waitForLoadState("networkidle");
    let bytes = 0;
    for (const url of [...urls].filter((url) => !url.startsWith("blob:"))) {
      bytes += gzipSync(await (await request.get(url)).body()).length;
    }
    row(`first view of ${path}, by gzip`, `${Math.round(bytes / 1000)} kB`);
  });
}

test("size of Python", () => {
  const folder = `${ROOT}/web/dist/pyodide`;
  let bytes = 0;
  for (const name of readdirSync(folder))
    bytes += gzipSync(readFileSync(`${folder}/${name}`)).length;
  row("Python, by gzip", `${(bytes / 1e6).toFixed(1)} MB`);
});

for (const [range, rule] of Object.entries(CHAOTIC_RULES)) {
  test(`stepping at ${range}`, async ({ page }) => {
    const side = 512;
    await pour(page, rule, side);
    await unfold(page, "Run ahead");
    const steps = 50_000;
    await enter(number(page, "Steps"), steps);
    const rate = (steps * side * side) / (await secondsAfter(page, "Go", "dd"));
    row(`Run ahead, ${range}`, `${(rate / 1e9).toFixed(1)} billion cells a second`);
  });
}

for (const [range, rule] of Object.entries({ ...CHAOTIC_RULES, ...SHAPED_RULES })) {
  test(`playing at ${range}`, async ({ page }) => {
    // Shapes cost most at the least size at which they are drawn.
    await pour(page, rule, 512, range in SHAPED_RULES ? { view: "0,0,2.33" } : {});
    await page.getByLabel("Speed").selectOption("300");
    await button(page, "Play").click();
    const { frames, screenFrames } = await watch(page);
    row(
      `Play, ${range}`,
      `${frames.toFixed(0)} pictures a second, of the screen's ${screenFrames.toFixed(0)}`,
    );
  });
}

const JOBS: Record<string, (page: Page) => Promise<unknown>> = {
  "an endless loop": async (page) => {
    await visit(page, "practise", { language: "javascript", code: "for (;;);" });
    await button(page, "Judge").click();
  },
  "a count of tilings": (page) => visit(page, "tile", { tiles: "trominoes", board: "15x30" }),
  "a soup search": async (page) => {
    await pour(page, "B3/S23", 16);
    await enter(number(page, "Soups"), 1_000_000);
    await button(page, "Search").click();
  },
};

for (const [name, start] of Object.entries(JOBS)) {
  test(`answering during ${name}`, async ({ page }) => {
    await start(page);
    await button(page, "Stop").waitFor();
    const { longestGap } = await watch(page);
    await expect(button(page, "Stop")).toBeVisible();
    row(`longest gap between frames during ${name}`, `${longestGap.toFixed(0)} ms`);
  });
}

test("judging Python", async ({ page }) => {
  await visit(page, "practise/sums", {
    language: "python",
    code: PYTHON_SUMS.replace("[i - 1]", "[i]"),
  });
  for (const turn of ["the first time", "again"]) {
    const seconds = await secondsAfter(page, "Judge", ".report");
    await expect(page.locator(".hint")).toBeVisible();
    row(`a hint for wrong Python, ${turn}`, `${seconds.toFixed(2)} s`);
  }
});

for (const [problem, code] of Object.entries(TEXTBOOK)) {
  test(`textbook Python for ${problem}`, async ({ page }, info) => {
    await visit(page, `practise/${problem}`, { language: "python", code });
    await button(page, "Judge").click();
    const slowest = page.locator(".report.passed header .aside");
    await slowest.waitFor({ timeout: 170_000 });
    const file = info.outputPath("main.py");
    writeFileSync(file, code);
    const native = nativeJson<{ seconds: number }>(["practice", "stress", problem, file]);
    row(`Python for ${problem}`, (await slowest.textContent())!, `python3: ${native.seconds} s`);
  });
}

test("judging Python after writing it", async ({ page }) => {
  await visit(page, "practise/sums", { language: "python" });
  await type(page, PYTHON_SUMS.replace("[i - 1]", "[i]"));
  await page.waitForTimeout(8000);
  const seconds = await secondsAfter(page, "Judge", ".report");
  row("the first hint, 8 s after the first edit", `${seconds.toFixed(2)} s`);
});
