// The main jobs, in both browsers. Playwright cannot drive Debian's Firefox, but Puppeteer can.

import { expect, test } from "@playwright/test";
import { launch, type Page } from "puppeteer-core";
import { pathOf } from "./programs";
import { Site } from "./server";
import { PYTHON_SUMS } from "./solutions";

const BROWSERS = {
  chromium: { browser: "chrome", args: ["--no-sandbox"] as string[] },
  "firefox-esr": { browser: "firefox" },
} as const;

/** Solutions that try every way to reach `target`, and print their origin if they have no storage. */
function reachingFor(target: string) {
  const javascript = `const ways = {
    fetch: () => fetch("${target}", { mode: "no-cors" }),
    import: () => import("${target}.js"),
    request() { const request = new XMLHttpRequest(); request.open("GET", "${target}", false); request.send(); },
    socket: () => new WebSocket("${target.replace("http", "ws")}"),
    events: () => new EventSource("${target}"),
    worker: () => new Worker(URL.createObjectURL(new Blob(["fetch('${target}')"]))),
    font: () => new FontFace("any", "url(${target})").load(),
  };
  for (const way of Object.values(ways)) (async () => way())().catch(() => {});
  console.log(new URL(URL.createObjectURL(new Blob([]))).origin);`;
  const python = `import contextlib, js
with contextlib.suppress(Exception):
    js.importScripts("${target}.js")
with contextlib.suppress(Exception):
    js.indexedDB.open("accrue")
    print("stored")
try:
    request = js.XMLHttpRequest.new()
    request.open("GET", "${target}", False)
    request.send()
except Exception:
    print(js.origin)`;
  return { javascript, python };
}

async function doMainJobs(page: Page, address: string) {
  const visit = (path: string, params: Record<string, string> = {}) =>
    page.evaluate((hash) => void (location.hash = hash), `/${path}?${new URLSearchParams(params)}`);
  const textOf = (selector: string) =>
    expect.poll(() => page.$$eval(selector, (all) => all.map((one) => one.textContent).join()));
  const press = (name: string) =>
    page.locator(`::-p-xpath(//button[.="${name}" or @aria-label="${name}"])`).click();

  await page.goto(address);
  await page.locator('.live [data-column="0"]').click();
  await textOf(".equation .value").toBe("3,0,3");

  await visit("life", { pattern: "b2o$2o$bo!", steps: "1103" });
  await textOf(".readings dd").toMatch(/^1,103,116,/);

  await visit("tile", { tiles: "domino", board: "2x8" });
  await textOf("output").toBe("34");
  await page.locator('input[aria-label="Rows"]').click();
  await page.keyboard.type("3");
  await page.keyboard.press("Enter");
  await textOf("output").toBe("153");
  await page.waitForSelector(".tiling img");
  await page.reload();
  await press("Undo");
  await textOf("output").toBe("34");

  const solve = async (language: string, code: string, start: string) => {
    await visit("practise/sums", { language, code });
    await textOf(".cm-line").toContain(code.split("\n")[0]);
    await press(start);
  };
  for (const [language, code] of Object.entries(reachingFor(`${address}reached`))) {
    await solve(language, code, "Run");
    await textOf('[aria-label="Your output"] pre').toBe("null");
  }
  await solve("python", PYTHON_SUMS.replace("[i - 1]", "[i]"), "Judge");
  await textOf(".report h2").toBe("wrong answer");
  await page.waitForSelector(".hint");
}

for (const [program, options] of Object.entries(BROWSERS)) {
  test(`the main jobs work in ${program}, where a solution reaches no server`, async () => {
    test.slow();
    const site = new Site();
    const browser = await launch({ ...options, executablePath: pathOf(program) });
    try {
      const [address, page] = await Promise.all([site.start(), browser.newPage()]);
      page.setDefaultTimeout(60_000);
      await doMainJobs(page, address);
      // The server does hear the page itself.
      await page.evaluate(() => fetch("reached-by-the-page").then(String));
      expect(site.asked.filter((path) => path.includes("reached"))).toEqual([
        "/reached-by-the-page",
      ]);

      await page.waitForSelector("footer ::-p-text(Ready to work offline)");
      site.stop();
      await page.reload();
      await page.waitForSelector(".cm-editor");
      await page.locator("button.primary").click();
      await page.waitForSelector(".hint");
    } finally {
      await browser.close();
      site.stop();
    }
  });
}
