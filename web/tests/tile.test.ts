import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  button,
  downloaded,
  expect,
  MARKUP,
  native,
  number,
  sharedWithStranger,
  test,
  unfold,
  visit,
} from "./fixtures";

const count = (page: Page) => page.locator("output");
const list = (page: Page) => page.getByLabel("The list of pieces");
const place = (page: Page, name: string, row: number, column: number) =>
  page.getByRole("application", { name }).locator(`[data-row="${row}"][data-column="${column}"]`);

async function expectCount(page: Page, wanted: string) {
  const digits = async () => (await count(page).textContent())?.replace(/\D/g, "");
  await expect.poll(digits).toBe(wanted.trim());
}

const PUZZLES: Record<string, string>[] = [
  { tiles: "trominoes", board: "9x12" },
  { tiles: "L4:one-sided,O4:once,domino", board: "5x6" },
  { tiles: "domino", board: "aztec:5" },
  { tiles: "domino,L3", board: "4x5", wrap: "klein" },
  { tiles: "lozenge", board: "hexagon:2,3,4", lattice: "triangle" },
  { tiles: "lozenge", board: "4x6", lattice: "triangle", wrap: "torus" },
  { tiles: "trihexes", board: "triangle:5", lattice: "hexagon" },
  { tiles: "domino", board: "2x3x4" },
];

test("counts and samples are the native ones, on every lattice", async ({ page }, info) => {
  for (const [seed, puzzle] of PUZZLES.entries()) {
    const flags = Object.entries(puzzle).flatMap(([name, value]) => [`--${name}`, value]);
    await visit(page, "tile", { ...puzzle, seed });
    await expectCount(page, native(["tile", "count", ...flags]));
    native(["tile", "sample", ...flags, "--seed", seed, "-o", "tiling.svg"]);
    const picture = await downloaded(page, button(page, "Save as SVG"));
    expect(picture.toString()).toBe(readFileSync(info.outputPath("tiling.svg"), "utf8"));
  }
});

test("the controls ask what the flags do", async ({ page }) => {
  await visit(page, "tile", { tiles: "domino", board: "5x5" });
  await expectCount(page, "0");
  await button(page, "Increase Rows").click();
  await button(page, "monomino").click();
  await page.getByLabel("Glued edges").selectOption("width");
  const flags = ["--tiles", "domino,monomino", "--board", "6x5", "--wrap", "width"];
  for (const [name, ...more] of [
    ["Tatami", "--rule", "tatami"],
    ["Fault-free", "--rule", "fault-free"],
    ["Up to symmetry", "--up-to-symmetry"],
  ]) {
    await page.getByLabel(name).check();
    flags.push(...more);
    await expectCount(page, native(["tile", "count", ...flags]));
  }
  await expectCount(await sharedWithStranger(page), native(["tile", "count", ...flags]));
});

test("every example is counted", async ({ page }) => {
  await visit(page, "tile", { board: "1x2" });
  const examples = page.getByLabel("Examples");
  await expectCount(page, "1");
  for (let index = 1; index < (await examples.locator("option").count()); ++index) {
    const last = await count(page).textContent();
    await examples.selectOption({ index });
    await expect(count(page)).not.toHaveText(last!);
    if ((await count(page).textContent()) !== "0") await page.getByAltText("One tiling").waitFor();
  }
});

test("a painted board and a drawn piece", async ({ page, context }) => {
  await visit(page, "tile", { tiles: "domino", board: "4x5" });
  await page.getByRole("radio", { name: "Paint the board" }).check();
  await place(page, "The board", 0, 0).dragTo(place(page, "The board", 0, 1));
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight", "Space"]) {
    await page.keyboard.press(key);
  }
  await unfold(page, "Draw a piece");
  for (const [row, column] of [
    [1, 1],
    [2, 1],
    [2, 2],
  ])
    await place(page, "new piece", row, column).click();
  await button(page, "Add it").click();
  const wanted = native(
    ["tile", "count", "--tiles", "domino,L3", "--region", "-"],
    "..###\n#####\n#.###\n#####\n",
  );
  await expectCount(page, wanted);

  await page.getByRole("radio", { name: "Triangles" }).check();
  await button(page, "Bring back the painted board").click();
  await expectCount(page, wanted);
  const later = await context.newPage();
  await visit(later, "tile", { wrap: "knot" });
  await expect(later.getByRole("alert")).toContainText("“wrap” is malformed");
  await expectCount(later, wanted);
});

test("triangles are painted pointing the right way", async ({ page }) => {
  await visit(page, "tile", {
    lattice: "triangle",
    tiles: "lozenge,moniamond",
    board: "hexagon:2",
  });
  await page.getByRole("radio", { name: "Paint the board" }).check();
  await place(page, "The board", 0, 0).click();
  const region = "v^v^v^.\n^v^v^v^\nv^v^v^v\n.v^v^v.\n";
  await expectCount(
    page,
    native(
      ["tile", "count", "--lattice", "triangle", "--tiles", "lozenge,moniamond", "--region", "-"],
      region,
    ),
  );
});

test("bad pieces are named, and a job that is too large gives its command", async ({ page }) => {
  await visit(page, "tile", { tiles: "domino", board: "40x40" });
  await expectCount(page, native(["tile", "count", "--tiles", "domino", "--board", "40x40"]));
  await list(page).fill(MARKUP);
  await expect(page.getByRole("alert")).toContainText("<img");
  await number(page, "Rows").fill("12");
  await number(page, "Columns").fill("999");
  await list(page).fill("trominoes");
  await button(page, "Stop").click();
  await button(page, "Just find one tiling").click();
  await page.getByAltText("One tiling").waitFor();
  await visit(page, "tile", { tiles: "##/#.", board: "3000x3000" });
  await expect(page.getByRole("alert")).toContainText(
    "accrue tile count --tiles '##/#.' --board 3000x3000",
  );
});
