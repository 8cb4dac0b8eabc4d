import type { Page } from "@playwright/test";
import {
  button,
  expect,
  expectExactly,
  MARKUP,
  native,
  number,
  sharedWithStranger,
  shownText,
  test,
  unfold,
  visit,
} from "./fixtures";

const input = (page: Page) => page.getByRole("textbox", { name: "Input" });
const cell = (page: Page, row: number, column: number) =>
  page.getByRole("grid").first().locator(`[data-row="${row}"][data-column="${column}"]`);
const terms = (page: Page) => page.locator(".equation .value");

async function paint(page: Page) {
  await page.getByRole("radio", { name: "Paint cells" }).check();
  await cell(page, 2, 2).click();
}

const EDITS: Record<string, (page: Page) => Promise<unknown>> = {
  sums: (page) => cell(page, 0, 0).dragTo(cell(page, 0, 4)),
  window: (page) => button(page, "Increase K").click(),
  letters: (page) => page.getByRole("textbox", { name: "S", exact: true }).fill("assassins"),
  remainders: (page) => number(page, "A[2]").fill("38"),
  rectangles: (page) => cell(page, 4, 3).dragTo(cell(page, 1, 0)),
  chessboard: paint,
  life: paint,
  buildings: (page) => cell(page, 0, 0).dragTo(cell(page, 3, 3)),
  trominoes: (page) => number(page, "n").fill("9"),
};

for (const [problem, edit] of Object.entries(EDITS)) {
  test(`the lesson on ${problem} answers an edit as solve does`, async ({ page }) => {
    await visit(page, `learn/${problem}`);
    await unfold(page, "as the judge writes it");
    const before = await input(page).inputValue();
    await edit(page);
    await expect(input(page)).not.toHaveValue(before);
    await expectExactly(
      shownText(page, "Output"),
      native(["solve", problem], await input(page).inputValue()),
    );
    await unfold(page, "worked through");
    await expect(page.locator(".explanation pre").first()).toBeVisible();
  });
}

test("the keyboard selects a rectangle, and a link carries it", async ({ page }) => {
  await visit(page, "learn/rectangles", { input: "3 1\n1 2 3\n4 5 6\n7 8 9\n1 1 1 1\n" });
  await cell(page, 0, 0).focus();
  for (const key of ["ArrowDown", "ArrowRight", "Shift+ArrowDown", "Shift+ArrowRight"]) {
    await page.keyboard.press(key);
  }
  const corners = ["45", "6", "12", "1", "28"];
  await expect(terms(page)).toHaveText(corners);
  await expect(terms(await sharedWithStranger(page))).toHaveText(corners);
});

test("the table fills entry by entry", async ({ page }) => {
  await visit(page, "learn/sums", { input: "3 1\n5 7 9\n1 3\n" });
  await page.getByRole("slider").fill("1");
  await expect(terms(page)).toHaveText(["5", "7", "12"]);
  await button(page, "Watch the table fill").click();
  await expect(terms(page)).toHaveText(["21", "0", "21"]);
});

test("bad input is named, and the figure stays", async ({ page }) => {
  await visit(page, "learn/sums", { input: MARKUP });
  await expect(page.getByRole("alert")).toContainText("This link could not be opened.");
  await expect(terms(page)).toHaveText(["23", "4", "19"]);
  await unfold(page, "as the judge writes it");
  await input(page).fill("2 1\n4 5\n1 3\n");
  await expect(page.getByRole("alert")).toContainText('not "3"');
  await input(page).fill(`20 1\n${"1 ".repeat(20)}\n1 3\n`);
  await expect(page.getByRole("alert")).toContainText("too large to draw");
  await expect(terms(page)).toHaveText(["23", "4", "19"]);
});
