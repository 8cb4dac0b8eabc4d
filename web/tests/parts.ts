// The parts of each page, as tests find and use them.

import type { Page } from "@playwright/test";
import { button, enter, expect, number, unfold } from "./fixtures";

export const lessonInput = (page: Page) => page.getByRole("textbox", { name: "Input" });
export const cell = (page: Page, row: number, column: number) =>
  page.getByRole("grid").first().locator(`[data-row="${row}"][data-column="${column}"]`);
export const terms = (page: Page) => page.locator(".equation .value");

export const editor = (page: Page) => page.getByRole("textbox", { name: "Your code" });
export const report = (page: Page) => page.locator(".report");
export const verdict = (page: Page) => report(page).getByRole("heading");
export const runInput = (page: Page) => page.getByRole("textbox", { name: "Input for Run" });

export async function type(page: Page, source: string) {
  await editor(page).press("Control+a");
  await page.keyboard.insertText(source);
}

export async function judge(page: Page, source: string, start: "Judge" | "Run" = "Judge") {
  await type(page, source);
  await button(page, start).click();
  await expect(page.locator(".report.old")).toHaveCount(0);
}

export async function setLimit(page: Page, seconds: number) {
  const field = number(page, "Seconds for each run");
  if (!(await field.isVisible())) await unfold(page, "time limit");
  await enter(field, seconds);
}

export const board = (page: Page) => page.getByRole("application");
export const generation = (page: Page) => page.getByRole("definition").nth(0);
export const population = (page: Page) => page.getByRole("definition").nth(1);
export const rule = (page: Page) => page.getByLabel("Rule", { exact: true });

export const count = (page: Page) => page.locator("output");
export const list = (page: Page) => page.getByLabel("The list of pieces");
export const place = (page: Page, name: string, row: number, column: number) =>
  page.getByRole("application", { name }).locator(`[data-row="${row}"][data-column="${column}"]`);

export async function expectCount(page: Page, wanted: string) {
  const digits = async () => (await count(page).textContent())?.replace(/\D/g, "");
  await expect.poll(digits).toBe(wanted.trim());
}

/** What the address says of `key`, once the page has written it. */
export const inAddress = (page: Page, key: string) =>
  expect.poll(async () => {
    const hash = await page.evaluate(() => location.hash);
    return new URLSearchParams(hash.slice(hash.indexOf("?"))).get(key);
  });
