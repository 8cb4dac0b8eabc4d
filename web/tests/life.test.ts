import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import {
  button,
  downloaded,
  dropFile,
  expect,
  MARKUP,
  native,
  nativeJson,
  number,
  ROOT,
  sharedWithStranger,
  test,
  unfold,
  visit,
} from "./fixtures";

const board = (page: Page) => page.getByRole("application");
const generation = (page: Page) => page.getByRole("definition").nth(0);
const population = (page: Page) => page.getByRole("definition").nth(1);
const rule = (page: Page) => page.getByLabel("Rule", { exact: true });

/** The address is written once the world is at rest. */
const EMPTY = /pattern=[^&]*x\+%3D\+0/;
const GLIDER = "bo$2bo$3o!";
const BOSCO = readFileSync(`${ROOT}/examples/bosco.rle`, "utf8");

async function saved(page: Page): Promise<string> {
  if (!(await button(page, "Save").isVisible())) await unfold(page, "Save or copy");
  return (await downloaded(page, button(page, "Save"))).toString();
}

const nativeRun = (pattern: string, steps: number) =>
  native(["life", "run", "-", "-g", steps, "-o", "-"], pattern);

test("every kind of rule and grid gives the native cells", async ({ page }) => {
  const rules = [
    "B3/S23",
    "Bosco",
    "345/2/4:T70,90",
    "R2,C2,S6-9,12,B7-8,NN:P80,80",
    "B2/S34H",
    "B45/S34567L",
    "B3/S2-i34q",
    "12/2-a3k/4:T70,90",
    "MAPAvmChsGCjHLs+VLqGiXAHA",
    "R7,C0,M1,S65..114,B65..95,NC:T100",
    "R3,C0,M1,S90..170,B100..130,NG",
    "R1,C3,S2-6,B3-4,NW121202121",
    "R40,C0,M1,S1900..3300,B1900..2600,NM:T200",
  ];
  for (const [at, rule] of rules.entries()) {
    const steps = 20 + at;
    await visit(page, "life", { rule, side: 64, density: 0.45, seed: at, steps });
    await expect(generation(page)).toHaveText(String(steps));
    const soup = ["--soup", "64x64", "--density", 0.45, "--seed", at, "--rule", rule];
    expect(await saved(page), rule).toBe(native(["life", "run", ...soup, "-g", steps, "-o", "-"]));
  }
});

test("every format of file is read as the native program reads it", async ({ page }) => {
  await visit(page, "life", { pattern: "o!" });
  const files = [
    BOSCO,
    "xq4_6frc",
    "[M2]\n#R B3/S23\n.*$..*$***$\n4 1 0 1 1\n",
    "\ufeff!Name: block\r\nOO\r\nOO\r\n",
    "#Life 1.05\n#P -4 7\n.*.\n***\n",
    "#Life 1.06\n0 0\n1 0\n-9 5\n",
    "#MCell 4.20\n#GAME Generations\n#RULE 345/2/4\n#L 2AB$C2A\n",
    "#CXRLE Pos=3000000000000000000,-5 Gen=9\nx = 0, y = 0\n7o!",
  ];
  for (const [at, file] of files.entries()) {
    await dropFile(board(page), "pattern", at === 0 ? gzipSync(file) : file);
    await expect(population(page)).toHaveText(
      String(nativeJson<{ population: number }>(["life", "run", "-", "-g", 0], file).population),
    );
    expect(await saved(page)).toBe(nativeRun(file, 0));
  }
});

test("every example opens, and is drawn", async ({ page }) => {
  await visit(page, "life", { pattern: "!" });
  const examples = page.getByLabel("Examples");
  await expect(page).toHaveURL(EMPTY);
  const blank = await board(page).screenshot();
  for (let index = 1; index < (await examples.locator("option").count()); ++index) {
    await examples.selectOption({ index });
    await expect(population(page)).not.toHaveText("0");
    await expect(page).not.toHaveURL(EMPTY);
    await expect(population(page)).not.toHaveText("0");
    expect((await board(page).screenshot()).equals(blank)).toBe(false);
    await button(page, "Clear").click();
    await expect(page).toHaveURL(EMPTY);
    await expect(population(page)).toHaveText("0");
  }
});

test("playing, undoing and rewinding", async ({ page }) => {
  await visit(page, "life", { pattern: BOSCO });
  await expect(population(page)).not.toHaveText("…");
  await button(page, "One step").click();
  await expect(generation(page)).toHaveText("1");
  await button(page, "Play").click();
  await expect(generation(page)).toHaveText(/\d\d/);
  await button(page, "Pause").click();
  const played = await saved(page);
  expect(played).toBe(nativeRun(BOSCO, Number(/Gen=(\d+)/.exec(played)![1])));
  expect(await saved(await sharedWithStranger(page))).toBe(played);
  await button(page, "Undo").click();
  await expect(generation(page)).toHaveText("1");
  await visit(page, "life", { rule: "Bosco", side: 30, steps: 7 });
  await expect(generation(page)).toHaveText("7");
  await button(page, "Back to the start").click();
  await expect(generation(page)).toHaveText("0");
});

test("the pointer and the keyboard draw, and the drawing outlasts the tab", async ({
  page,
  context,
}) => {
  await visit(page, "life", { pattern: "!", view: "0.5,0.5,4" });
  await expect(population(page)).toHaveText("0");
  await page.getByRole("radio", { name: "Draw" }).check();
  const { width, height } = (await board(page).boundingBox())!;
  const at = (x: number) => ({ x: width / 2 + 16 * x, y: height / 2 });
  await board(page).dragTo(board(page), { sourcePosition: at(-2), targetPosition: at(1) });
  await expect(population(page)).toHaveText("4");
  await board(page).click({ position: at(-2) });
  await expect(population(page)).toHaveText("3");
  await board(page).press("ArrowDown");
  await board(page).press("Enter");
  const drawing = nativeRun("#CXRLE Pos=-1,0\nx = 3, y = 2\n3o$bo!", 0);
  expect(await saved(page)).toBe(drawing);

  await page.getByRole("radio", { name: "Inspect" }).check();
  await board(page).click({ position: at(0) });
  await expect(page.locator(".inspection")).toContainText(
    "counts 3. The cell is alive, and will be alive.",
  );

  await expect(page).toHaveURL(/3o%24bo/);
  const later = await context.newPage();
  await visit(later, "life", { rule: "nonsense" });
  await expect(later.getByRole("alert")).toContainText("This link could not be opened.");
  expect(await saved(later)).toBe(drawing);
});

test("identify agrees with the native program, and can be stopped", async ({ page }) => {
  for (const pattern of [BOSCO, GLIDER, "2o$o!"]) {
    await visit(page, "life", { pattern });
    await expect(population(page)).not.toHaveText("…");
    await button(page, "Identify").click();
    const wanted = nativeJson<Record<string, string | number | null>>(
      ["life", "identify", "-"],
      pattern,
    );
    const told = page.locator(".identity");
    await expect(told).toContainText(String(wanted.kind), { ignoreCase: true });
    await expect(told).toContainText(`from generation ${wanted.settles_at}`);
    await expect(page.locator(".profile")).toContainText(`apgcode${wanted.apgcode}`);
    if (wanted.period !== 1) await expect(told).toContainText(`period ${wanted.period}`);
    if (wanted.speed)
      await expect(told).toContainText(`(${wanted.dx}, ${wanted.dy}), speed ${wanted.speed}`);
  }
  await visit(page, "life", { rule: "B1357/S02468:T1001", side: 1000 });
  await number(page, "within").fill("9999999");
  await button(page, "Identify").click();
  await button(page, "One step").click();
  await expect(generation(page)).toHaveText("1");
  await button(page, "Stop").click();
  await expect(page.getByRole("status")).toHaveText("Stopped.");
});

test("HashLife runs a gun far ahead, and a link holds the result", async ({ page }) => {
  await visit(page, "life", { pattern: "!" });
  await page.getByLabel("Examples").selectOption("gun");
  await expect(generation(page)).toHaveText("120");
  const gun = await saved(page);
  await unfold(page, "Run ahead");
  await number(page, "Steps").fill("999999000");
  await button(page, "Go").click();
  await expect(generation(page)).toHaveText("999,999,120");
  const wanted = nativeJson<{ population: number }>(["life", "run", "-", "-g", 999_999_000], gun);
  await button(page, "Fit the pattern").click();
  for (const seen of [page, await sharedWithStranger(page)]) {
    await expect(population(seen)).toHaveText(wanted.population.toLocaleString("en"));
  }
});

test("a soup search takes the native census", async ({ page }) => {
  await visit(page, "life", { rule: "238/3" });
  await expect(rule(page)).toHaveValue("B3/S238");
  await number(page, "Soups").fill("150");
  await page.getByLabel("Symmetry").selectOption("C2_4");
  await page.getByLabel("Root").fill("뿌리");
  await button(page, "Search").click();
  const flags = ["--rule", "238/3", "--symmetry", "C2_4", "--root", "뿌리", "--soups", 150];
  const { census } = nativeJson<{ census: Record<string, number> }>(["life", "search", ...flags]);
  await expect(page.locator(".find")).toHaveText(
    Object.entries(census).map(([apgcode, count]) => `${count.toLocaleString("en")}${apgcode}`),
  );
  await page.getByTitle("xq4_153", { exact: true }).click();
  await expect(population(page)).toHaveText("5");
  await page
    .getByRole("button", { name: /soup \d/ })
    .first()
    .click();
  await expect(population(page)).toHaveText(/^\d{3}$/);
});

test("a step that takes too long can be stopped, and the cells come back", async ({ page }) => {
  // No running sum helps with a neighbourhood that has no order in it.
  const scattered = createHash("shake128", { outputLength: 5050 }).digest("hex");
  const rule = `R100,C2,S1-8000,B7900-8000,N@${scattered}:T4096`;
  await visit(page, "life", { rule, side: 4096, density: 0.4, view: "0,0,2" });
  await expect(population(page)).toHaveText(/^6,/);
  const before = await population(page).textContent();
  await button(page, "Play").click();
  await button(page, "Stop").click();
  await expect(page.getByRole("status")).toHaveText("Stopped.");
  await button(page, "Clear").click();
  await expect(population(page)).toHaveText("0");
  await button(page, "Undo").click();
  await expect(population(page)).toHaveText(before!);
});

test("a finger draws, and a pinch only zooms", async ({ page, context }) => {
  await visit(page, "life", { pattern: "!", view: "0,0,4" });
  await expect(page).toHaveURL(EMPTY);
  await page.getByRole("radio", { name: "Draw" }).check();
  const { x, y } = (await board(page).boundingBox())!;
  const screen = await context.newCDPSession(page);
  const swipe = async (from: number[], to: number[]) => {
    for (const [type, xs] of [
      ["touchStart", from],
      ["touchMove", to],
      ["touchEnd", []],
    ] as const) {
      const touchPoints = xs.map((across, id) => ({ x: x + across, y: y + 99, id }));
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
  };
  await swipe([100], [164]);
  await expect(population(page)).toHaveText("5");
  await swipe([300, 350], [275, 375]);
  await expect(page).toHaveURL(/5o%21.*view=.*%2C4\.9/);
});

test("bad input is named beside its cause, and the cells stay", async ({ page }) => {
  await visit(page, "life", { pattern: GLIDER });
  await expect(population(page)).toHaveText("5");
  await rule(page).fill(MARKUP);
  await rule(page).press("Enter");
  await expect(page.locator("form").getByRole("alert")).toContainText("<img");
  await rule(page).fill("HighLife");
  await rule(page).press("Enter");
  await expect(rule(page)).toHaveValue("B36/S23");

  await dropFile(board(page), "cut.rle.gz", gzipSync(BOSCO).subarray(0, 40));
  await expect(page.getByRole("alert")).toContainText("cut.rle.gz cannot be read");
  await dropFile(board(page), "vast.rle", "x = 0, y = 0\n999999999999o!");
  await expect(page.getByRole("alert")).toContainText(/too large for a browser.*accrue life run/);
  await unfold(page, "Type a pattern");
  await page.locator("textarea").fill("x = 3, y = 3\nbo$2b?!");
  await button(page, "Load").click();
  await expect(page.locator("details").getByRole("alert")).toContainText(":2:");
  await visit(page, "life", { side: -4 });
  await expect(page.getByRole("alert").first()).toContainText("“side” is malformed");
  await expect(population(page)).toHaveText("5");
});
