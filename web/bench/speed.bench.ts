// Prints the figures of docs/performance/web.md.

import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { button, expect, test, unfold, visit } from "../tests/fixtures";
import { PYTHON_SUMS } from "../tests/solutions";

const SECONDS = 2;
/** Majority keeps half the board alive, so that no part of it can be passed over. */
const RULES = {
  "range 1, Life": "B3/S23",
  "range 1, majority": "B5678/S45678",
  "range 5, Bosco": "Bosco",
  "range 5, majority": "R5,C0,M1,S61..121,B61..121,NM",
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

/** From a press on a button until the page no longer shows the word that says it is at work. */
function secondsAfter(page: Page, name: string, word: "Pause" | "Stop"): Promise<number> {
  return button(page, name).evaluate(async (pressed: HTMLElement, word) => {
    const start = performance.now();
    const isAtWork = () =>
      [...document.querySelectorAll("button")].some((each) => each.textContent === word);
    pressed.click();
    do await new Promise(requestAnimationFrame);
    while (isAtWork());
    return (performance.now() - start) / 1000;
  }, word);
}

async function pour(page: Page, rule: string, side: number) {
  await visit(page, "life", { rule: `${rule}:T${side}`, side });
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

for (const [range, rule] of Object.entries(RULES)) {
  test(`stepping at ${range}`, async ({ page }) => {
    const side = 512;
    await pour(page, rule, side);
    await unfold(page, "Run ahead");
    const run = async (steps: number) => {
      await page.getByLabel("Steps").fill(String(steps));
      return (steps * side * side) / (await secondsAfter(page, "Go", "Pause"));
    };
    const steps = Math.round((SECONDS * (await run(1000))) / (side * side));
    row(`Run ahead, ${range}`, `${((await run(steps)) / 1e9).toFixed(1)} billion cells a second`);
  });

  test(`playing at ${range}`, async ({ page }) => {
    await pour(page, rule, 512);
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
    await page.getByRole("spinbutton", { name: "Soups" }).fill("1000000");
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
    const seconds = await secondsAfter(page, "Judge", "Stop");
    await expect(page.locator(".hint")).toBeVisible();
    row(`a hint for wrong Python, ${turn}`, `${seconds.toFixed(2)} s`);
  }
});
