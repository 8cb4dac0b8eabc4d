import { readFileSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { unzipSync } from "fflate";
import {
  button,
  downloaded,
  dropFile,
  expect,
  expectExactly,
  MARKUP,
  native,
  nativeJson,
  number,
  PROBLEMS,
  sharedWithStranger,
  shownText,
  test,
  unfold,
  visit,
} from "./fixtures";
import * as solutions from "./solutions";

const editor = (page: Page) => page.getByRole("textbox", { name: "Your code" });
const report = (page: Page) => page.locator(".report");
const verdict = (page: Page) => report(page).getByRole("heading");

async function type(page: Page, source: string) {
  await editor(page).press("Control+a");
  await page.keyboard.insertText(source);
}

async function judge(page: Page, source: string, start = "Judge") {
  await type(page, source);
  await button(page, start).click();
}

async function setLimit(page: Page, seconds: number) {
  await unfold(page, "time limit");
  await number(page, "Seconds for each run").fill(String(seconds));
}

interface NativeReport {
  verdict: string;
  cases: number;
  hint?: string;
  input?: string;
  expected: string;
}

const SUBMISSIONS = [
  ["right", "sums", "python", solutions.PYTHON_SUMS],
  ["off by one", "sums", "python", solutions.PYTHON_SUMS.replace("[i - 1]", "[i]")],
  ["crashing", "sums", "python", solutions.PYTHON_SUMS.replace("[j]", "[j + 1]")],
  ["wrong function", "buildings", "python", solutions.PYTHON_BUILDINGS_WITH_A_SLIP],
  ["right function", "trominoes", "javascript", solutions.JAVASCRIPT_TROMINOES],
  [
    "waiting, wrong",
    "window",
    "javascript",
    solutions.JAVASCRIPT_WINDOW.replace("-Infinity", "0") +
      solutions.JAVASCRIPT_HABITS["for await"],
  ],
];

for (const [name, problem, language, source] of SUBMISSIONS) {
  test(`${name} ${language} gets the native judge's report`, async ({ page }, info) => {
    await visit(page, `practise/${problem}`, { language });
    await setLimit(page, 60);
    await judge(page, source);
    const file = info.outputPath(language === "python" ? "main.py" : "main.js");
    writeFileSync(file, source);
    const wanted = nativeJson<NativeReport>(["practice", "stress", problem, file]);
    await expect(verdict(page)).toHaveText(wanted.verdict);
    if (!wanted.input) return expect(report(page)).toContainText(`All ${wanted.cases} cases`);
    await expect(report(page)).toContainText(`Case ${wanted.cases} of 60 failed.`);
    await expect(page.locator(".hint p")).toHaveText(wanted.hint!.replaceAll("`", ""));
    await expectExactly(shownText(report(page), "Input"), wanted.input);
    await expectExactly(shownText(report(page), "Expected output"), wanted.expected);
  });
}

test("Python may read and write in any usual way", async ({ page }) => {
  await visit(page, "practise/window", { language: "python" });
  await unfold(page, "case of your own");
  for (const [name, habit] of Object.entries(solutions.PYTHON_HABITS)) {
    await judge(page, habit + solutions.PYTHON_WINDOW, "Run this case");
    await expect(verdict(page), name).toHaveText("passed");
  }
});

test("JavaScript may read and write in any usual way", async ({ page }) => {
  await visit(page, "practise/window", { language: "javascript" });
  for (const [name, habit] of Object.entries(solutions.JAVASCRIPT_HABITS)) {
    await judge(page, solutions.JAVASCRIPT_WINDOW + habit);
    await expect(verdict(page), name).toHaveText("passed");
  }
});

const MISHAPS = {
  python: [
    ["x = 1\nif x\n", "compile error", 'main.py", line 2'],
    ["while True: pass", "time limit", "did not finish in 1 s"],
    ["while True: print('y' * 999)", "wrong answer", "output limit"],
    ["table = [0] * 10 ** 9", "memory limit", "MemoryError"],
    ["def f(): f()\nf()", "crash", "RecursionError"],
    [solutions.PYTHON_DEEP_RECURSION, "crash", "The recursion goes too deep"],
    ["import os\nos._exit(3)", "crash", "status 3"],
    [`print('${MARKUP}')`, "wrong answer", MARKUP],
  ],
  javascript: [
    ["let x = 1;\nlet y = (;\n", "compile error", "main.js:2"],
    ["for (;;);", "time limit", "did not finish in 1 s"],
    ["(async () => { for (;;) await 0; })();", "time limit", "did not finish in 1 s"],
    ["for (;;) console.log('y'.repeat(999));", "wrong answer", "output limit"],
    ["1;\n2;\nnull.x;", "crash", "main.js:3"],
    ["(async () => missing)();", "crash", "missing is not defined"],
    ["console.log(11n)", "wrong answer", "11n"],
  ],
};

for (const [language, mishaps] of Object.entries(MISHAPS)) {
  test(`the judge outlives every mishap in ${language}`, async ({ page }) => {
    await visit(page, "practise/sums", { language });
    await setLimit(page, 1);
    await unfold(page, "case of your own");
    for (const [source, wanted, told] of mishaps) {
      await number(page, "Seconds for each run").fill(wanted === "time limit" ? "1" : "60");
      await judge(page, source, "Run this case");
      await expect(verdict(page), source).toHaveText(wanted);
      await expect(report(page), source).toContainText(told);
    }
  });
}

test("the page answers during an endless loop, and Stop ends it", async ({ page }) => {
  await visit(page, "practise/sums", { language: "javascript" });
  await setLimit(page, 60);
  await judge(page, "for (;;);");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Switch to the dark theme").click();
  await button(page, "Stop").click();
  await expect(page.getByRole("status")).toHaveText("Stopped.");
  await judge(page, "console.log(1)");
  await expect(verdict(page)).toHaveText("wrong answer");
});

test("code from a link waits, and leaves the visitor's own alone", async ({ page }) => {
  await visit(page, "practise/sums", { language: "javascript" });
  await type(page, "// mine");
  await page.reload();
  await expect(editor(page)).toHaveText("// mine");
  await expect(editor(await sharedWithStranger(page))).toHaveText("// mine");

  await visit(page, "practise/sums", { language: "javascript", code: "console.log(1)" });
  await expect(page.getByRole("status")).toContainText("came with the link");
  await type(page, "console.log(2)");
  await expect(page).toHaveURL(/log%282/);
  await page.reload();
  await expect(editor(page)).toHaveText("console.log(2)");
  await expect(page.locator(".working, .report")).toHaveCount(0);
  await button(page, "Back to my code").click();
  await expect(editor(page)).toHaveText("// mine");
});

test("a dropped source opens, and a bad one is named", async ({ page }) => {
  await visit(page, "practise/sums", { language: "python" });
  await dropFile(editor(page), "Main.PY", "\ufeffa = 1\r\nb = 2\r\n");
  await expect(editor(page).locator(".cm-line")).toHaveText(["a = 1", "b = 2", ""]);
  await dropFile(editor(page), "main.py", Buffer.from("c = 3", "utf16le"));
  await expect(page.getByRole("alert")).toContainText("not UTF-8");
  await dropFile(editor(page), "Main.java", "class Main {}");
  await expect(page.getByRole("alert")).toContainText("does not end in .py");
  await expect(editor(page)).toContainText("b = 2");
});

test("every problem's kit has the bytes that export writes", async ({ page }, info) => {
  for (const problem of PROBLEMS) {
    await visit(page, `practise/${problem}`, { language: "other" });
    await expect(page.locator(`[aria-current][href$="/${problem}"]`)).toBeVisible();
    const files = unzipSync(await downloaded(page, button(page, "Download the kit")));
    native(["practice", "export", problem, "-o", `${problem}-kit`]);
    const names = Object.keys(files).filter((name) => !name.endsWith("/"));
    const differing = names.filter(
      (name) => !readFileSync(info.outputPath(name)).equals(files[name]),
    );
    expect(names.length).toBeGreaterThan(50);
    expect(differing).toEqual([]);
  }
});

test("a pasted output is checked", async ({ page }) => {
  await visit(page, "practise/letters", { language: "other" });
  await button(page, "Increase Case").click();
  const input = page.getByRole("textbox", { name: "Input" });
  const check = async (output: string) => {
    await page.getByRole("textbox", { name: "Your output" }).fill(output);
    await button(page, "Check the output").click();
  };
  await check(native(["solve", "letters"], await input.inputValue()).replaceAll("\n", " \r\n"));
  await expect(verdict(page)).toHaveText("passed");
  await check("99");
  await expect(report(page)).toContainText("first differs at line 1");
  await input.fill("abc\n1\na 0 3\n");
  await check("1");
  await expect(page.getByRole("alert")).toContainText('not "3"');
});
