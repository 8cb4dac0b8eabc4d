import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { button, enter, expect, MARKUP, PHONE, PROBLEMS, test, visit } from "./fixtures";

/** Between them, each width meets each theme and each language. */
const SETTINGS = {
  "a light desktop in English": { colorScheme: "light", locale: "en-GB" },
  "a dark desktop in Korean": { colorScheme: "dark", locale: "ko-KR" },
  "a dark phone in English": { ...PHONE, colorScheme: "dark", locale: "en-GB" },
  "a light phone in Korean": { ...PHONE, colorScheme: "light", locale: "ko-KR" },
} as const;

async function expectAccessible(page: Page) {
  await page.evaluate(() => {
    for (const details of document.querySelectorAll("details")) {
      details.removeAttribute("name");
      details.open = true;
    }
  });
  await expect(page.locator(".loading, .working")).toHaveCount(0);
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect
    .soft(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      page.url(),
    )
    .toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, page.url()).toBe(page.viewportSize()!.width);
}

for (const [at, [name, setting]] of Object.entries(SETTINGS).entries()) {
  test.describe(name, () => {
    test.use({ ...setting, reducedMotion: "reduce" });

    test("every page is accessible, and fits", async ({ page }) => {
      // The first and the third setting have both themes and both widths.
      const lessons = at % 2 === 0 ? PROBLEMS : ["sums"];
      for (const name of lessons) {
        await visit(page, `learn/${name}`);
        await page.locator(`.course [aria-current][href$="/${name}"]`).waitFor();
        await page.locator(".figure").waitFor();
        await expectAccessible(page);
      }

      await visit(page, "life", { pattern: "xq4_153" });
      await expect(page.getByRole("definition").nth(1)).toHaveText("5");
      await enter(page.locator(".search input").first(), 5);
      await page.locator(".search button").first().click();
      await page.locator(".finds").waitFor();
      await expectAccessible(page);

      await visit(page, "tile");
      await page.locator(".tiling img").waitFor();
      await expectAccessible(page);

      await visit(page, "practise/buildings", { language: "other" });
      await page.locator("textarea").first().waitFor();
      await expectAccessible(page);
      await visit(page, "practise/sums", {
        language: "javascript",
        code: "// none\nconsole.log('a', 1);",
      });
      await page.locator(".cm-editor").waitFor();
      await page.locator("button.primary").click();
      await page.locator(".report").waitFor();
      await expectAccessible(page);
      await expect(page.locator("html")).toHaveAttribute("lang", setting.locale.slice(0, 2));
      await expect(page.locator("html")).toHaveAttribute("data-theme", setting.colorScheme);
    });
  });
}

test("the language and the theme can be switched, and are remembered", async ({ page }) => {
  await visit(page, "learn");
  await button(page, "Switch to the dark theme").click();
  await button(page, "한국어").click();
  await page.reload();
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(/^[가-힣 ]+$/);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a link to nothing says so, as text", async ({ page }) => {
  await visit(page, "nowhere");
  await expect(page.getByRole("alert")).toContainText("names no page");
  await visit(page, "practise/nothing");
  await expect(page.getByRole("alert")).toContainText("names no problem");
  await visit(page, "practise/17232", { language: "python", code: MARKUP });
  await expect(page.getByRole("heading", { level: 1 })).toContainText("game of life");
  await expect(page.getByRole("textbox", { name: "Your code" })).toHaveText(MARKUP);
});

test("Back returns to where the page was scrolled", async ({ page }) => {
  await visit(page, "learn/life");
  const onward = page.getByRole("link", { name: "Solve it yourself" });
  await onward.scrollIntoViewIfNeeded();
  const scrolled = () => page.evaluate(() => Math.round(scrollY));
  const before = await scrolled();
  expect(before).toBeGreaterThan(200);
  await onward.click();
  await page.locator(".cm-editor").waitFor();
  expect(await scrolled()).toBe(0);
  await page.goBack();
  await expect.poll(scrolled).toBe(before);
});
