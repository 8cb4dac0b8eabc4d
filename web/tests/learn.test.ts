import type { Page } from "@playwright/test";
import {
  button,
  enter,
  expect,
  expectExactly,
  flick,
  MARKUP,
  native,
  number,
  sharedWithStranger,
  shownText,
  test,
  unfold,
  visit,
} from "./fixtures";
import { cell, inAddress, lessonInput as input, terms } from "./parts";

async function paint(page: Page) {
  await page.getByRole("radio", { name: "Paint cells" }).check();
  await cell(page, 2, 2).click();
}

const EDITS: Record<string, (page: Page) => Promise<unknown>> = {
  sums: (page) => cell(page, 0, 0).dragTo(cell(page, 0, 4)),
  window: (page) => button(page, "Increase K").click(),
  letters: (page) => enter(page.getByRole("textbox", { name: "S", exact: true }), "assassins"),
  remainders: (page) => enter(number(page, "A[2]"), "38"),
  rectangles: (page) => cell(page, 4, 3).dragTo(cell(page, 1, 0)),
  chessboard: paint,
  life: paint,
  buildings: (page) => cell(page, 0, 0).dragTo(cell(page, 3, 3)),
  trominoes: (page) => enter(number(page, "n"), "9"),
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
  await expect(page.locator("details").first()).toContainText("100,000");
  await input(page).fill("2 1\n4 5\n1 3\n");
  await expect(page.getByRole("alert")).toContainText('not "3"');
  await input(page).fill(`20 1\n${"1 ".repeat(20)}\n1 3\n`);
  await expect(page.getByRole("alert")).toContainText("holds a row of 12");
  await expect(terms(page)).toHaveText(["23", "4", "19"]);
});

test("a number applies when it is committed, and a bad one changes nothing", async ({ page }) => {
  await visit(page, "learn/remainders");
  await unfold(page, "as the judge writes it");
  const before = await input(page).inputValue();
  await number(page, "N").click();
  await page.keyboard.type("10");
  await expect(input(page)).toHaveValue(before);
  await page.keyboard.press("Enter");
  await expect(input(page)).toHaveValue(/^10 4\n3 1 4 2 6 5 2 7 \d \d\n/);

  const ten = await input(page).inputValue();
  await enter(number(page, "N"), 2);
  await expect(input(page)).toHaveValue("2 4\n3 1\n");
  await enter(number(page, "N"), 10);
  await expect(input(page)).toHaveValue(ten);

  await number(page, "A[1]").click();
  await page.keyboard.type("2500");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("alert")).toHaveText("Use a whole number from 0 to 999");
  await expect(number(page, "A[1]")).toHaveValue("3");
  await expect(input(page)).toHaveValue(ten);
});

test("a quick stroke paints every cell, and is one step", async ({ page }) => {
  const cases = {
    chessboard: ["2 6 2\nWWBWWW\nWWWWWW\n", "2 6 2\nBBBBBB\nWWWWWW\n"],
    life: ["2 6 3\n1 2 3\n..*...\n......\n", "2 6 3\n1 2 3\n******\n......\n"],
  };
  for (const [name, [before, after]] of Object.entries(cases)) {
    await visit(page, `learn/${name}`, { input: before });
    await expect(page).toHaveTitle(name === "life" ? /life/ : /hessboard/);
    await page.getByRole("radio", { name: "Paint cells" }).check();
    await flick(cell(page, 0, 0), cell(page, 0, 5));
    await inAddress(page, "input").toBe(after);
    await button(page, "Undo").click();
    await inAddress(page, "input").toBe(before);
  }
});

test("every query of a case is kept, and can be picked", async ({ page }) => {
  const cases = {
    sums: ["3 3\n5 7 9\n1 3\n2 3\n3 3\n", "16", "3 3\n5 7 9\n1 3\n1 1\n3 3\n"],
    letters: ["abb\n2\na 0 2\nz 1 2\n", "0", "abb\n2\na 0 2\nz 0 0\n"],
    rectangles: ["2 2\n1 2\n3 4\n1 1 2 2\n2 1 2 2\n", "7", "2 2\n1 2\n3 4\n1 1 2 2\n1 1 1 1\n"],
  };
  for (const [name, [before, second, after]] of Object.entries(cases)) {
    await page.goto("about:blank");
    await visit(page, `learn/${name}`, { input: before });
    await button(page, "Increase Query").click();
    await expect(terms(page).last()).toHaveText(second);
    await cell(page, 0, 0).click();
    await inAddress(page, "input").toBe(after);
  }
});

test("an edited lesson is kept, with a way back to the example", async ({ page }) => {
  await visit(page, "learn/sums/");
  await cell(page, 0, 0).click();
  const lessons = page.getByRole("navigation", { name: "Problems" }).getByRole("link");
  await lessons.nth(1).click();
  await expect(number(page, "K")).toBeVisible();
  await lessons.nth(0).click();
  await expect(terms(page)).toHaveText(["3", "0", "3"]);
  await button(page, "Back to the example").click();
  await expect(terms(page)).toHaveText(["23", "4", "19"]);
  await page.keyboard.press("Control+z");
  await expect(terms(page)).toHaveText(["3", "0", "3"]);
});

test("a link has the skill and the stage, and that skill is explained", async ({ page }) => {
  await visit(page, "learn/buildings");
  await page.getByRole("radio", { name: "Skill 2" }).check();
  await page.getByRole("radio", { name: "3. Add down" }).check();
  const stranger = await sharedWithStranger(page);
  await expect(stranger.getByRole("radio", { name: "Skill 2" })).toBeChecked();
  await expect(stranger.getByRole("radio", { name: "3. Add down" })).toBeChecked();
  await unfold(stranger, "worked through");
  await expect(stranger.locator(".explanation")).toContainText(/skill 2/i);
});

test("each lesson has its title, and names what it shows", async ({ page }) => {
  const shown = {
    sums: ["prefix sum", "Each bar is one number"],
    window: ["The greatest is W[5] = 9"],
    trominoes: ["The running totals, R(n)"],
  };
  for (const [name, texts] of Object.entries(shown)) {
    await visit(page, `learn/${name}`);
    for (const text of texts) await expect(page.locator(".lesson")).toContainText(text);
    const heading = await page.getByRole("heading", { level: 2 }).textContent();
    await expect(page).toHaveTitle(`${heading} · Learn · accrue`);
  }
});
