import { readFileSync } from "node:fs";
import {
  button,
  downloaded,
  enter,
  expect,
  flick,
  goTo,
  MARKUP,
  native,
  number,
  sharedWithStranger,
  test,
  unfold,
  visit,
} from "./fixtures";
import { count, expectCount, inAddress, list, place } from "./parts";

const PUZZLES: Record<string, string>[] = [
  { tiles: "trominoes", board: "9x12" },
  { tiles: "L4:one-sided,O4:once,domino", board: "5x6" },
  { tiles: "domino", board: "aztec:5" },
  { tiles: "domino,L3", board: "4x5", wrap: "klein" },
  { tiles: "lozenge", board: "hexagon:2,3,4", lattice: "triangle" },
  { tiles: "lozenge", board: "4x6", lattice: "triangle", wrap: "torus" },
  { tiles: "trihexes", board: "triangle:5", lattice: "hexagon" },
  { tiles: "domino", board: "2x3x4" },
  { tiles: "rectangles,-squares", board: "4x5" },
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
    ["No vertical faults", "--rule", "no-vertical-faults"],
    ["No horizontal faults", "--rule", "no-horizontal-faults"],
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
    if ((await examples.inputValue()) !== "cutChessboard")
      await page.getByAltText("One tiling").waitFor();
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
  await button(page, "Undo").click();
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
  await enter(list(page), MARKUP);
  await expect(page.getByRole("alert")).toContainText("<img");
  await enter(number(page, "Rows"), "12");
  await enter(number(page, "Columns"), "999");
  await enter(list(page), "trominoes");
  await page.getByRole("radio", { name: "Paint the board" }).check();
  await button(page, "Stop").click();
  await button(page, "Just find one tiling").click();
  await page.getByAltText("One tiling").waitFor();

  await visit(page, "tile", { tiles: "pentominoes,##/#.", board: "30x30" });
  const command = page.getByRole("alert").getByText("accrue tile find");
  await expect(command).toHaveText("accrue tile find --tiles 'pentominoes,##/#.' --board 30x30");
  const words = (await command.textContent())!.replaceAll("'", "").split(" ").slice(1);
  expect(native(words).trimEnd().split("\n")).toHaveLength(30);
});

const PAINTED = "..##/####/#.##";

test("a painted board outlasts its size, its pieces and other pages", async ({ page }) => {
  await visit(page, "tile", { tiles: "domino", board: PAINTED });
  await number(page, "Rows").click();
  await page.keyboard.type("10\n");
  await inAddress(page, "board").toBe(PAINTED + "/....".repeat(7));
  await enter(number(page, "Rows"), 1);
  await enter(number(page, "Columns"), 3);
  await inAddress(page, "board").toBe("..#");
  await enter(number(page, "Rows"), 3);
  await enter(number(page, "Columns"), 4);
  await inAddress(page, "board").toBe(PAINTED);

  await number(page, "Columns").click();
  await page.keyboard.type("1000");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("alert")).toHaveText("Use a whole number from 1 to 999");
  await expect(number(page, "Columns")).toHaveValue("4");

  await button(page, "domino").click();
  await goTo(page, "Life");
  await goTo(page, "Tile");
  await expect(page.getByRole("status")).toHaveText("Pick or draw at least one piece.");
  await inAddress(page, "board").toBe(PAINTED);
  await page.getByLabel("Examples").selectOption("heart");
  await inAddress(page, "board").not.toBe(PAINTED);
  await button(page, "Undo").click();
  await inAddress(page, "board").toBe(PAINTED);
});

test("a drawn piece is shown, can be removed, and outlasts another lattice", async ({ page }) => {
  await visit(page, "tile", { tiles: "domino", board: "4x4" });
  await unfold(page, "Draw a piece");
  await flick(place(page, "new piece", 2, 1), place(page, "new piece", 2, 4));
  await page.getByRole("radio", { name: "Hexagons" }).check();
  await button(page, "Undo").click();
  await button(page, "Add it").click();
  await expect(list(page)).toHaveValue("domino,####");
  await button(page, "Remove the piece ####").click();
  await expect(list(page)).toHaveValue("domino");
});

test("a refusal of only the picture says so", async ({ page }) => {
  await visit(page, "tile", { tiles: "monomino", board: "2x30000" });
  await expectCount(page, "1");
  await expect(page.getByRole("alert")).toContainText("Only the picture is too large.");
});

test("a link may hold a board as a file has it", async ({ page }) => {
  await visit(page, "tile", { tiles: "domino", board: "##. \r\n##.\r\n\r\n" });
  await expectCount(page, "2");
  await expect(number(page, "Rows")).toHaveValue("2");
  await expect(number(page, "Columns")).toHaveValue("3");
});
