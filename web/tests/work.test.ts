// Whatever the visitor does, nothing that they made is lost.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  button,
  downloaded,
  enter,
  expect,
  goTo,
  native,
  number,
  ROOT,
  test,
  visit,
} from "./fixtures";
import {
  board,
  editor,
  expectCount,
  generation,
  inAddress,
  list,
  population,
  rule,
  terms,
  type,
} from "./parts";

test("what version 1 stored, and its links, still open", async ({ page }) => {
  const { storage, links } = JSON.parse(
    readFileSync(`${ROOT}/web/tests/samples/version-1.json`, "utf8"),
  ) as Record<string, Record<string, string>>;
  await page.goto("icon.svg");
  await page.evaluate((storage) => Object.assign(localStorage, storage), storage);
  await visit(page, "practise/sums");
  await expect(editor(page).locator(".cm-line")).toHaveText(["// 내 풀이", "console.log(1);", ""]);
  await goTo(page, "Life");
  await expect(rule(page)).toHaveValue("B36/S23");
  await expect(page.getByRole("definition")).toHaveText(["7", "4", "3 × 2"]);
  await goTo(page, "Tile");
  const region = "..###\n#####\n#.###\n#####\n";
  await expectCount(
    page,
    native(["tile", "count", "--tiles", "domino,L3", "--region", "-"], region),
  );

  await page.goto(links.tile);
  await expectCount(page, "6");
  await page.goto(links.life);
  await expect(generation(page)).toHaveText("12");
  await page.goto(links.learn);
  await expect(terms(page)).toHaveText(["6", "−4", "10"]);
  await page.goto(links.practise);
  await expect(editor(page)).toHaveText("print(1)");
});

test("two tabs agree, and either can undo", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await visit(tab, "practise/sums");
  await type(page, "# first");
  await expect(editor(other)).toHaveText("# first");
  await type(other, "# second");
  await expect(editor(page)).toHaveText("# second");
  await button(page, "Undo").click();
  await expect(editor(other)).toHaveText("# first");

  await visit(other, "life");
  await expect(generation(other)).toHaveText("30");
  await visit(page, "life", { pattern: "3o!" });
  await expect(population(other)).toHaveText("3");
  await button(other, "One step").click();
  await expect(generation(page)).toHaveText("1");
});

test("an old address is no link, however quickly it is reloaded", async ({ page }) => {
  await visit(page, "tile", { tiles: "domino" });
  await enter(list(page), "L3");
  await inAddress(page, "tiles").toBe("L3");
  // As the browser leaves it, if the page writes it while a reload is under way.
  await page.evaluate(() => history.replaceState(null, "", "#/tile?tiles=domino"));
  await page.route("**/TilePage*.js", (request) => request.abort());
  await page.reload();
  await page.unrouteAll();
  await page.reload();
  await expect(list(page)).toHaveValue("L3");
});

async function importFile(page: Page, contents: Buffer) {
  const file = { name: "work.json", mimeType: "application/json", buffer: contents };
  await page.locator("footer input").setInputFiles(file);
}

test("exported work joins that of another browser", async ({ page, browser }) => {
  await visit(page, "tile", { tiles: "L3", board: ".##/###/##." });
  await inAddress(page, "seed").toBe("1");
  await visit(page, "practise/sums");
  await type(page, "# 집에서");
  const work = await downloaded(page, button(page, "Export all my work"));

  const other = await browser.newPage();
  await other.goto(page.url().replace(/\?.*/, ""));
  await type(other, "# at school");
  await importFile(other, work.subarray(0, -9));
  await expect(other.getByRole("alert")).toContainText("Nothing was changed.");
  await importFile(other, Buffer.from(String(work).replace("집에서", "café"), "latin1"));
  await expect(other.getByRole("alert")).toContainText("not UTF-8");
  await importFile(other, Buffer.from(`\ufeff${String(work).replaceAll("\n", "\r\n")}`));
  await expect(editor(other)).toHaveText("# 집에서");
  await button(other, "Undo").click();
  await expect(editor(other)).toHaveText("# at school");
  await goTo(other, "Tile");
  await inAddress(other, "board").toBe(".##/###/##.");
  await other.close();
});

test("a full store is told of, and the work can still be exported", async ({ page }) => {
  await visit(page, "practise/sums");
  await page.evaluate(() => {
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem(`${size}`, "x".repeat(size));
      } catch {
        // A smaller one may fit.
      }
    }
  });
  await type(page, "# nowhere to go");
  await expect(page.getByRole("alert")).toContainText("not keeping your work");
  expect(String(await downloaded(page, button(page, "Export all my work")))).toContain(
    "nowhere to go",
  );
});

/** How to edit a page so that it shows a number, and how to see which it shows. */
interface Walked {
  /** Before any edit. */
  first: number;
  edit(page: Page, mark: number): Promise<unknown>;
  read(page: Page): Promise<string | null>;
}

const WALKED: Record<string, Walked> = {
  Learn: {
    first: 3,
    edit: (page, mark) => enter(number(page, "A[1]"), mark),
    read: (page) => number(page, "A[1]").inputValue(),
  },
  Practise: {
    first: 0,
    edit: (page, mark) => type(page, `x = ${mark}`),
    read: (page) => editor(page).textContent(),
  },
  Life: {
    first: 4,
    async edit(page, mark) {
      await page.evaluate((text) => navigator.clipboard.writeText(text), `${mark}o!`);
      await board(page).press("Control+v");
    },
    read: (page) => population(page).textContent(),
  },
  Tile: {
    first: 0,
    edit: (page, mark) => enter(list(page), `domino:0-${mark}`),
    read: (page) => list(page).inputValue(),
  },
};

for (const seed of [1, 2]) {
  test(`a random walk of edits, moves, reloads and undos loses nothing, seed ${seed}`, async ({
    page,
  }) => {
    let state = seed;
    const below = (size: number) => (state = (state * 48_271) % 2_147_483_647) % size;
    const names = Object.keys(WALKED);
    const models = Object.fromEntries(
      names.map((name) => [name, { marks: [WALKED[name].first], at: 0 }]),
    );
    await visit(page, "life", { pattern: "4o!" });
    await expect(population(page)).toHaveText("4");
    await visit(page, "tile", { tiles: "domino:0-0", board: "2x2" });
    await expect(list(page)).toHaveValue("domino:0-0");
    await visit(page, "learn/remainders");

    let name = "Learn";
    const expectModel = () => {
      const { marks, at } = models[name];
      const shown = async () => Number(/\d*$/.exec((await WALKED[name].read(page))!)![0]);
      return expect.poll(shown, { intervals: [20] }).toBe(marks[at]);
    };
    const moveTo = async (to: string) => {
      await goTo(page, (name = to));
      await expect(page).toHaveTitle(new RegExp(`${to} · accrue`));
    };
    for (let mark = 10; mark < 70; ++mark) {
      await expectModel();
      const model = models[name];
      const kind = below(10);
      if (kind < 3) {
        await WALKED[name].edit(page, mark);
        model.marks.splice(++model.at, Infinity, mark);
      } else if (kind < 5 && model.at > 0) {
        await button(page, "Undo").click();
        --model.at;
      } else if (kind < 7 && model.at + 1 < model.marks.length) {
        await button(page, "Redo").click();
        ++model.at;
      } else if (kind === 7) {
        await page.reload();
      } else {
        await moveTo(names[below(names.length)]);
        if (kind === 8) for (const step of ["goBack", "goForward"] as const) await page[step]();
      }
    }
    for (const each of names) {
      await moveTo(each);
      for (await expectModel(); models[name].at > 0; await expectModel()) {
        await button(page, "Undo").click();
        --models[name].at;
      }
    }
  });
}
