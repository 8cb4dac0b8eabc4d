import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import {
  button,
  downloaded,
  dropFile,
  enter,
  expect,
  goTo,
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
import { board, generation, inAddress, population, rule } from "./parts";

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
  await inAddress(page, "view").not.toBeNull();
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
  const stranger = await sharedWithStranger(page);
  await expect(generation(stranger)).toHaveText((await generation(page).textContent())!);
  expect(await saved(stranger)).toBe(played);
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
    await inAddress(page, "view").not.toBeNull();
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
  await expect(rule(page)).toHaveValue(/T1001/);
  await enter(number(page, "within"), "9999999");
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
  await enter(number(page, "Steps"), "999999000");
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
  await enter(number(page, "Soups"), "150");
  await page.getByLabel("Symmetry").selectOption("C2_4");
  await page.getByLabel("Root").fill("뿌리");
  await button(page, "Search").click();
  const flags = ["--rule", "238/3", "--symmetry", "C2_4", "--root", "뿌리", "--soups", 150];
  const { census } = nativeJson<{ census: Record<string, number> }>(["life", "search", ...flags]);
  await expect(page.locator(".find")).toHaveText(
    Object.entries(census).map(([apgcode, count]) => `${count.toLocaleString("en")}${apgcode}`),
  );
  await goTo(page, "Tile");
  await page.reload();
  await goTo(page, "Life");
  await expect(page.locator(".census")).toContainText("Rule B3/S238, symmetry C2_4");
  const table = (await downloaded(page, button(page, "Save the census"))).toString();
  expect(table).toMatch(
    new RegExp(`^xs4_33,${census.xs4_33},\\d+,"B3/S238",C2_4,"뿌리",150$`, "m"),
  );
  await page.getByTitle("xq4_153", { exact: true }).click();
  await expect(population(page)).toHaveText("5");
  await page
    .getByRole("button", { name: /soup \d/ })
    .first()
    .click();
  await expect(population(page)).toHaveText(/^\d{3}$/);
});

test("the finds of a hexagonal rule are drawn as hexagons", async ({ page }) => {
  await visit(page, "life", { rule: "B2/S34H", side: 8 });
  await expect(rule(page)).toHaveValue("B2/S34H");
  await enter(number(page, "Soups"), 5);
  await button(page, "Search").click();
  const twoCells = page.getByTitle("xp2_3", { exact: true }).locator("path");
  await expect(twoCells).toHaveAttribute("d", /^(M[^Lz]+(L[^Lz]+){5}z){2}$/);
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

test("bad input is named beside its cause, and the cells stay", async ({ page }) => {
  await visit(page, "life", { pattern: GLIDER });
  await expect(population(page)).toHaveText("5");
  await rule(page).fill(MARKUP);
  await rule(page).press("Enter");
  await expect(page.getByRole("region", { name: "What runs" }).getByRole("alert")).toContainText(
    "<img",
  );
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

test("the start outlasts playing, a reload and Undo", async ({ page }) => {
  await visit(page, "life", { pattern: "!", view: "0,0,4" });
  await expect(population(page)).toHaveText("0");
  for (const key of ["Enter", "ArrowDown", "Enter", "ArrowDown", "Enter"])
    await board(page).press(key);
  await button(page, "Play").click();
  await expect(generation(page)).toHaveText(/\d\d/);
  await button(page, "Pause").click();
  await inAddress(page, "steps").not.toBeNull();
  await page.reload();
  await expect(generation(page)).toHaveText(/\d\d/);
  await button(page, "Back to the start").click();
  await expect(generation(page)).toHaveText("0");
  for (const [name, wanted] of [
    ["One step", "1"],
    ["One step", "2"],
    ["Undo", "1"],
    ["Redo", "2"],
    ["Back to the start", "0"],
  ]) {
    await button(page, name).click();
    await expect(generation(page)).toHaveText(wanted);
  }
  expect(await saved(page)).toContain("o$o$o!");
});

test("a pattern that is too long for a link is kept too", async ({ page }) => {
  const file = native(["life", "run", "--soup", "500x500", "-g", 0, "-o", "-"]);
  await visit(page, "life", { pattern: GLIDER });
  await expect(population(page)).toHaveText("5");
  await dropFile(board(page), "soup.rle.gz", gzipSync(file));
  await expect(page.getByText("too long for a link")).toBeVisible();
  await button(page, "Clear").click();
  await expect(population(page)).toHaveText("0");
  await page.reload();
  await button(page, "Undo").click();
  await expect(population(page)).toHaveText(/^12\d,/);
  expect(await saved(page)).toBe(file);
});

test("the rule that is shown is the one that runs", async ({ page }) => {
  await visit(page, "life", { pattern: BOSCO });
  await expect(rule(page)).toHaveValue(/^R5/);
  await rule(page).fill("B3/S");
  await rule(page).pressSequentially("x");
  await rule(page).blur();
  await expect(page.getByRole("alert")).toContainText("The rule was not changed.");
  await expect(rule(page)).toHaveValue(/^R5/);

  await unfold(page, "Type a pattern");
  await page.locator("textarea").fill("xq4_153");
  await button(page, "Load").click();
  await expect(population(page)).toHaveText("5");
  await expect(rule(page)).toHaveValue(/^R5/);
  await expect(page.getByRole("alert")).toHaveCount(0);

  await page.getByRole("radio", { name: "Draw" }).click();
  await page.evaluate(() => navigator.clipboard.writeText("3o!"));
  await page.keyboard.press("Control+v");
  await expect(population(page)).toHaveText("3");
  await expect(page.getByRole("status")).toHaveText("The pattern has changed the rule to B3/S23.");
  await rule(page).fill("HighLife");
  await button(page, "One step").click();
  await expect(generation(page)).toHaveText("1");
  await expect(rule(page)).toHaveValue("B36/S23");
});

test("Draw zooms in from afar, and the view follows a ship", async ({ page }) => {
  await visit(page, "life", { pattern: GLIDER, view: "0,0,-9" });
  await expect(population(page)).toHaveText("5");
  await page.getByRole("radio", { name: "Draw" }).check();
  await board(page).click();
  await inAddress(page, "view").toMatch(/,3$/);

  await visit(page, "life", { pattern: GLIDER, view: "0,0,4", steps: 4000 });
  await expect(generation(page)).toHaveText("4,000");
  await inAddress(page, "view").toMatch(/^9[789]\d[.\d]*,9[789]\d[.\d]*,4$/);
});

test("a press finds the hexagon or the triangle that is drawn there", async ({ page }) => {
  // From the middle of the cell (0, 0), in rows, to a point that a square would not hold.
  const cases = [
    ["B2/S34H", 3.46, 2, "4,2"],
    ["B45/S34567L", 0.4, 0.3, "1,0"],
    ["B45/S34567L", 0.4, -0.3, "0,0"],
  ] as const;
  for (const [name, across, down, wanted] of cases) {
    await page.goto("about:blank");
    await visit(page, "life", { pattern: `x = 0, y = 0, rule = ${name}\n!`, view: "0.5,0.5,5" });
    await expect(population(page)).toHaveText("0");
    await expect(rule(page)).toHaveValue(/[HL]$/);
    await page.getByRole("radio", { name: "Draw" }).check();
    const { width, height } = (await board(page).boundingBox())!;
    const position = { x: width / 2 + 32 * across, y: height / 2 + 32 * down };
    await board(page).click({ position });
    await inAddress(page, "pattern").toContain(`Pos=${wanted}`);
    const colourThere = () =>
      board(page).evaluate(
        (canvas: HTMLCanvasElement, { x, y }) =>
          canvas.getContext("2d")!.getImageData(x, y, 1, 1).data.join(),
        position,
      );
    await expect.poll(colourThere).toBe("13,115,112,255");
  }
});
