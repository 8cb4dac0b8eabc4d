import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test as plain, expect, type Locator, type Page } from "@playwright/test";

export { expect };

export const ROOT = resolve(import.meta.dirname, "../..");

/** Fails on an uncaught error, and on a request for anything outside the site's own folder. */
export const test = plain.extend({
  context: async ({ context, baseURL }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(baseURL!) && !/^(blob|data):/.test(url)) faults.push(url);
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

/** What the native program prints. It runs in the test's own folder. */
export function native(words: (string | number)[], input = ""): string {
  const cwd = test.info().outputDir;
  mkdirSync(cwd, { recursive: true });
  const program = resolve(ROOT, process.env.ACCRUE ?? "build/accrue");
  const env = { PATH: process.env.PATH };
  const run = spawnSync(program, words.map(String), {
    input,
    cwd,
    env,
    encoding: "utf8",
    maxBuffer: 1e9,
    timeout: 120_000,
  });
  if (run.status !== 0 && run.status !== 1) throw run.error ?? new Error(run.stderr);
  return run.stdout;
}

export function nativeJson<Fields>(words: (string | number)[], input = ""): Fields {
  return JSON.parse(native([...words, "--json"], input)) as Fields;
}

export function visit(page: Page, path: string, params: Record<string, string | number> = {}) {
  const query = new URLSearchParams(params as Record<string, string>).toString();
  return page.goto(`#/${path}${query && "?"}${query}`);
}

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const number = (page: Page, name: string) =>
  page.getByRole("spinbutton", { name, exact: true });
/** Types a text in a field, and commits it. */
export async function enter(field: Locator, text: string | number) {
  await field.fill(String(text));
  await field.press("Enter");
}
export const unfold = (page: Page, summary: string) =>
  page.locator("summary", { hasText: summary }).click();
export const shownText = (within: Page | Locator, name: string) =>
  within.getByRole("group", { name, exact: true }).locator("pre");

/** Unlike `toHaveText`, it minds white space. */
export async function expectExactly(locator: Locator, text: string) {
  await expect.poll(async () => (await locator.textContent())?.trimEnd()).toBe(text.trimEnd());
}

export async function downloaded(page: Page, trigger: Locator): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), trigger.click()]);
  return readFileSync(await download.path());
}

/** The link that the page offers, opened by someone who has never been here. */
export async function sharedWithStranger(page: Page): Promise<Page> {
  await button(page, "Copy link").click();
  await expect(button(page, "Copied")).toBeVisible();
  const address = await page.evaluate(() => navigator.clipboard.readText());
  const stranger = await page.context().browser()!.newPage();
  page.once("close", () => void stranger.close());
  await stranger.goto(address);
  return stranger;
}

export async function dropFile(target: Locator, name: string, contents: string | Uint8Array) {
  const dataTransfer = await target.page().evaluateHandle(
    ({ name, bytes }) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    { name, bytes: [...Buffer.from(contents)] },
  );
  await target.dispatchEvent("drop", { dataTransfer });
}

export const goTo = (page: Page, name: string) =>
  page.getByRole("navigation", { name: "Pages" }).getByRole("link", { name }).click();

export interface Point {
  x: number;
  y: number;
}

export async function middleOf(target: Locator): Promise<Point> {
  const { x, y, width, height } = (await target.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** With the mouse, and with no event between the two places. */
export async function flick(from: Locator, to: Locator) {
  const { mouse } = from.page();
  await to.scrollIntoViewIfNeeded();
  await from.hover();
  const { x, y } = await middleOf(to);
  await mouse.down();
  await mouse.move(x, y);
  await mouse.up();
}

/** Puts fingers down at the first places, moves them through the others, and lifts them. */
export async function touch(page: Page, places: Point[][], onDown?: () => Promise<unknown>) {
  const screen = await page.context().newCDPSession(page);
  const send = (type: "touchStart" | "touchMove" | "touchEnd", fingers: Point[]) =>
    screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: fingers.map((finger, id) => ({ ...finger, id })),
    });
  // Sent together, so that no delay of the test can be taken for a resting finger.
  const down = send("touchStart", places[0]);
  if (onDown) await down.then(onDown);
  await Promise.all([down, ...places.slice(1).map((fingers) => send("touchMove", fingers))]);
  await send("touchEnd", []);
}

export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

export const MARKUP = '<img id="injected" src="/injected">';
export const PROBLEMS = [
  "sums",
  "window",
  "letters",
  "remainders",
  "rectangles",
  "chessboard",
  "life",
  "buildings",
  "trominoes",
];
