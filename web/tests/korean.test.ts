import { readdirSync, readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, ROOT, test, visit } from "./fixtures";
import { inAddress } from "./parts";

test.use({ locale: "ko-KR" });

/** As an input method types: each syllable grows through its stages, and is then committed. */
async function compose(page: Page, ...syllables: string[]) {
  const keyboard = await page.context().newCDPSession(page);
  for (const stages of syllables) {
    for (const text of stages) {
      await keyboard.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    }
    await keyboard.send("Input.insertText", { text: stages.at(-1)! });
  }
}

test("Korean can be composed in the editor and in a field", async ({ page }) => {
  await visit(page, "practise/sums", { language: "python", code: "# " });
  const editor = page.locator(".cm-content");
  await editor.press("Control+End");
  await compose(page, "ㄴ누", "ㅈ저적", "ㅎ하합");
  await expect(editor).toHaveText("# 누적합");
  await page.reload();
  await expect(editor).toHaveText("# 누적합");

  await visit(page, "tile", { tiles: "domino" });
  const list = page.locator("input.code");
  await list.press("End");
  await compose(page, "ㅈ조", "ㄱ가각");
  await list.dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await expect(list).toHaveValue("domino조각");
  await inAddress(page, "tiles").toBe("domino");
  await list.press("Enter");
  await expect(page.getByRole("alert")).toContainText("그런 조각은 없습니다");
});

test("the engines' errors are in Korean", async ({ page }) => {
  const cases: [string, Record<string, string>, string][] = [
    ["life", { rule: "B9/S23" }, '잘못된 규칙 "B9/S23": '],
    ["life", { rule: "R900,C0,M1,S1..2,B1..2,NM" }, "범위 R의 값은 1 이상 500 이하"],
    ["life", { rule: "B3/S23:K9" }, "클라인 병"],
    ["life", { pattern: "x = 3, y = 3\nbo$2b?!" }, '2번째 줄: "?": 칸이 아닙니다'],
    ["life", { pattern: "x = 3, y = 3\nbo$2bo" }, "잘렸을 수 있습니다"],
    ["life", { pattern: "xs5_33" }, "5칸이라고 적혀 있는데 실제로는 4칸"],
    ["life", { pattern: " " }, "패턴이 없습니다"],
    ["life", { pattern: "{\\rtf1 o!}" }, "서식 있는 텍스트"],
    ["life", { pattern: "x = 2, y = 1, rule = LifeHistory\nAD!" }, "표시는 버리고"],
    ["tile", { tiles: "pentominoes", board: "30x30" }, "담기에는 너무 많습니다"],
    ["tile", { tiles: "domino,L3:twice" }, "2번째 조각"],
    ["tile", { tiles: "lozenge" }, "정삼각형 격자용 조각인데 지금은 정사각형 격자"],
    ["tile", { tiles: "#?/##" }, "1행 2열"],
    ["tile", { tiles: "dihex", lattice: "hexagon", tatami: "1" }, "다다미 규칙은 의미가 없습니다"],
  ];
  for (const [path, params, told] of cases) {
    await visit(page, path, params);
    const message = page.locator(".notice > p", { hasText: told });
    const unquoted = (await message.textContent())!.replace(/".*?"/g, "");
    expect(unquoted).not.toMatch(/[a-z]{2,} [a-z]{2,}/);
  }
});

test("every translated message is still one of the engines'", () => {
  const sources = ["src/life", "src/tile", "src/io", "src/runtime", "web/binding"]
    .flatMap((folder) =>
      readdirSync(`${ROOT}/${folder}`, { recursive: true, encoding: "utf8" }).map(
        (name) => `${ROOT}/${folder}/${name}`,
      ),
    )
    .filter((path) => /\.[ch]pp$/.test(path))
    .map((path) => readFileSync(path, "utf8").replace(/"\s+"/g, ""))
    .join();
  const phrases = readFileSync(`${ROOT}/web/src/engine/korean.txt`, "utf8")
    .split("\n")
    .filter((line) => line.includes(" => "))
    .flatMap((line) => line.split(" => ")[0].split(/\{\w?\}|[;,:] (?:and )?/));
  expect(phrases.length).toBeGreaterThan(200);
  expect(phrases.filter((phrase) => !sources.includes(phrase.trim()))).toEqual([]);
});
