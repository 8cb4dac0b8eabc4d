import type { Locator } from "@playwright/test";
import { expect, middleOf, PHONE, test, touch, unfold, visit } from "./fixtures";
import { board, cell, inAddress, place, population, terms } from "./parts";

test.use(PHONE);

/** From the middle of `start`. With `rests`, it waits there until the grid has taken hold. */
async function swipe(start: Locator, across: number, down: number, rests = false) {
  const page = start.page();
  await start.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const { x, y } = await middleOf(start);
  const places = [0, 0.25, 0.5, 0.75, 1].map((part) => [
    { x: x + part * across, y: y + part * down },
  ]);
  const before = await page.evaluate(() => scrollY);
  await touch(page, places, rests ? () => page.locator("[data-touched]").waitFor() : undefined);
  return () => page.evaluate((before) => scrollY - before, before);
}

test("a swipe over a figure scrolls, and a tap selects", async ({ page }) => {
  await visit(page, "learn/rectangles");
  await cell(page, 0, 0).tap();
  await expect(terms(page).last()).toHaveText("3");
  await expect.poll(await swipe(cell(page, 4, 4), 0, -120)).toBeGreaterThan(50);
  await expect(terms(page).last()).toHaveText("3");
});

test("on a board, a finger paints sideways or after a rest, and otherwise scrolls", async ({
  page,
}) => {
  await visit(page, "tile", { tiles: "domino", board: "4x4" });
  await page.getByRole("radio", { name: "Paint the board" }).check();
  const { width } = (await place(page, "The board", 0, 0).boundingBox())!;
  await swipe(place(page, "The board", 0, 0), 2 * width, 0);
  await inAddress(page, "board").toBe("...#/####/####/####");
  await swipe(place(page, "The board", 3, 0), 0, -2 * width, true);
  await inAddress(page, "board").toBe("...#/.###/.###/.###");
  await expect.poll(await swipe(place(page, "The board", 3, 3), 0, -120)).toBeGreaterThan(50);
  await expect(page.locator(".tiling .cell-on")).toHaveCount(10);
});

test("on Life's board, a finger draws, a pinch only zooms, and a swipe scrolls", async ({
  page,
}) => {
  await visit(page, "life", { pattern: "!", view: "0.5,0.5,4" });
  await expect(population(page)).toHaveText("0");
  await page.getByRole("radio", { name: "Draw" }).check();
  await swipe(board(page), 64, 0);
  await expect(population(page)).toHaveText("5");
  const { x, y } = await middleOf(board(page));
  await touch(
    page,
    [25, 50].map((reach) => [
      { x: x - reach, y },
      { x: x + reach, y },
    ]),
  );
  await inAddress(page, "view").toMatch(/,4\.9\d*$/);
  await expect.poll(await swipe(board(page), 0, -120)).toBeGreaterThan(50);
  await expect(population(page)).toHaveText("5");
});

test("a narrow figure shows every digit and every formula", async ({ page }) => {
  await visit(page, "learn/remainders", { input: `12 4\n${"999 ".repeat(12)}\n` });
  const clipped = (selector: string) =>
    page
      .locator(selector)
      .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).length);
  await expect(page.locator(".cell input")).toHaveCount(12);
  expect(await clipped(".cell input")).toBe(0);
  await visit(page, "learn/rectangles");
  await expect(page).toHaveTitle(/ectangle/);
  await unfold(page, "worked through");
  await expect(page.locator(".explanation pre.wraps").first()).toContainText("=");
  expect(await clipped(".explanation pre.wraps")).toBe(0);
});

test("no badge covers a digit", async ({ page }) => {
  await visit(page, "learn/letters");
  await expect(page.locator(".cell .badge")).toHaveCount(2);
  for (const marked of await page.locator(".cell:has(.badge)").all()) {
    const badge = (await marked.locator(".badge").boundingBox())!;
    const digit = (await marked.locator("span:not(.badge, .unseen)").boundingBox())!;
    const below = digit.y - (badge.y + badge.height);
    const beside = badge.x - (digit.x + digit.width);
    expect(Math.max(below, beside)).toBeGreaterThan(-1);
  }
});
