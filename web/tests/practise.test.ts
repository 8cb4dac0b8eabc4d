import { readFileSync, writeFileSync } from "node:fs";
import { unzipSync } from "fflate";
import {
  button,
  downloaded,
  dropFile,
  expect,
  expectExactly,
  goTo,
  MARKUP,
  native,
  nativeJson,
  PROBLEMS,
  sharedWithStranger,
  shownText,
  test,
  unfold,
  visit,
} from "./fixtures";
import * as solutions from "./solutions";
import { JAVASCRIPT_HABITS } from "./habits";
import { editor, judge, report, runInput, setLimit, type, verdict } from "./parts";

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
    solutions.JAVASCRIPT_WINDOW.replace("-Infinity", "0") + JAVASCRIPT_HABITS["for await"],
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

test("a mistake that nobody listed is told by when it shows", async ({ page }) => {
  const code = solutions.PYTHON_LETTERS_WITH_A_SLIP;
  await visit(page, "practise/letters", { language: "python", code });
  await button(page, "Judge").click();
  await expect(page.locator(".seen p").first()).toContainText("only when a query starts and ends");
  await button(page, "한국어").click();
  await expect(page.locator(".seen")).not.toContainText(/[a-z]{3}/);
});

test("an output that varies is told of, and a remedy fits the source", async ({ page }) => {
  await visit(page, "practise/window", { language: "javascript" });
  await judge(page, "console.log(1000 + Math.random())");
  await expect(page.locator(".hint")).toContainText("changes from run to run");
  await visit(page, "practise/remainders", { language: "javascript" });
  await judge(page, solutions.JAVASCRIPT_REMAINDERS_IN_32_BITS);
  await expect(page.locator(".hint")).toContainText("keep only 32 bits");
});

const MISHAPS = {
  python: [
    ["x = 1\nif x\n", "compile error", 'main.py", line 2'],
    ["print(6 * 7000)\nwhile True: pass", "time limit", "Your output42000"],
    ["while True: print('y' * 999)", "wrong answer", "output limit"],
    ["table = [0] * 10 ** 9", "memory limit", "MemoryError"],
    ["def f(): f()\nf()", "crash", "RecursionError"],
    ["a = []\nprint(a[0])", "crash", "line 2 of your codeprint(a[0])"],
    ["import os\nos._exit(3)", "crash", "status 3"],
    [`print('${MARKUP}')`, "wrong answer", MARKUP],
  ],
  javascript: [
    ["let x = 1;\nlet y = (;\n", "compile error", "main.js:2"],
    ["console.log(6 * 7000); for (;;);", "time limit", "Your output42000"],
    ["require('fs').readFileSynk(0)", "crash", "not a function"],
    ["(async () => { for (;;) await 0; })();", "time limit", "did not finish in 1 s"],
    ["for (;;) console.log('y'.repeat(999));", "wrong answer", "output limit"],
    ["1;\n2;\nnull.x;", "crash", "line 3 of your codenull.x;"],
    ["(async () => missing)();", "crash", "missing is not defined"],
    ["console.log(11n)", "wrong answer", "11n"],
  ],
};

for (const [language, mishaps] of Object.entries(MISHAPS)) {
  test(`the judge outlives every mishap in ${language}`, async ({ page }) => {
    await visit(page, "practise/sums", { language });
    for (const [source, wanted, told] of mishaps) {
      await setLimit(page, wanted === "time limit" ? 1 : 60);
      await judge(page, source, "Run");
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
  for (const name of ["Python", "JavaScript"]) await page.getByRole("radio", { name }).check();
  await expect(editor(page)).toHaveText("console.log(2)");
  await button(page, "Back to my code").click();
  await expect(editor(page)).toHaveText("// mine");
  await button(page, "Back to the link's code").click();
  await button(page, "Replace my code with it").click();
  await editor(page).press("Control+z");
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
    await expect(page.locator(`.course [aria-current][href$="/${problem}"]`)).toBeVisible();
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
  await check(
    native(["solve", "letters"], await input.inputValue()).replaceAll("\n", " \u00a0\r\n"),
  );
  await expect(verdict(page)).toHaveText("passed");
  await check("99");
  await expect(report(page)).toContainText("first differs at line 1");
  const answer = native(["solve", "letters"], await input.inputValue());
  for (let turn = 0; turn < 3; ++turn) {
    await check(answer.replace(/\d+/g, (right) => String(Number(right) + 1)));
    await expect(verdict(page)).toHaveText("wrong answer");
    await expect(report(page)).not.toContainText(/every answer/i);
  }
  await input.fill("abc\n1\na 0 3\n");
  await check("1");
  await expect(page.getByRole("alert")).toContainText('not "3"');
});

const JAVASCRIPT_WINDOW = solutions.JAVASCRIPT_WINDOW + JAVASCRIPT_HABITS["/dev/stdin"];

test("Run shows both streams, and a pass is marked for good", async ({ page }) => {
  await visit(page, "practise/window", { language: "javascript" });
  await setLimit(page, 60);
  await runInput(page).fill("3 2\n4 5 6\n");
  await judge(page, `console.error("look");${JAVASCRIPT_WINDOW}`, "Run");
  await expectExactly(shownText(report(page), "Your output"), "11");
  await expectExactly(shownText(report(page), "Standard error"), "look");
  await runInput(page).fill("2 1\n4000 5\n");
  await button(page, "Run").click();
  await expect(report(page)).toContainText("The judge would not give this input");
  const marks = page.getByRole("link").getByRole("img", { name: "solved" });
  await expect(marks).toHaveCount(0);

  await button(page, "Judge").click();
  await expect(marks).toHaveCount(1);
  await type(page, "console.log(-1000)");
  await expect(report(page)).toContainText("The code has changed since.");
  await button(page, "Judge").click();
  await expect(verdict(page)).toHaveText("wrong answer");
  await expect(runInput(page)).toHaveValue("2 1\n4000 5\n");
  await page.getByRole("radio", { name: "The failing case" }).check();
  expect(await runInput(page).inputValue()).toBe(
    `${await shownText(report(page), "Input").textContent()}\n`,
  );

  await page.reload();
  await unfold(page, "last passed");
  await expect(page.locator("details pre")).toContainText("function answer");
  await goTo(page, "Learn");
  await page.locator(".figure").waitFor();
  await expect(marks).toHaveCount(1);
});

test("a wrong cell far to the right is marked, and in view", async ({ page }) => {
  await visit(page, "practise/life", { language: "javascript" });
  await runInput(page).fill(`1 100 1\n1 2 3\n${".".repeat(100)}\n`);
  await judge(page, 'console.log(".".repeat(72) + "*" + ".".repeat(27))', "Run");
  await report(page).scrollIntoViewIfNeeded();
  await expect(page.locator("mark")).toHaveText([".", "*"]);
  for (const mark of await page.locator("mark").all()) await expect(mark).toBeInViewport();
});

test("a slow device gets more time", async ({ page }) => {
  await visit(page, "practise/window", { language: "javascript" });
  // By the clock that it leaves, its run takes 8 s of the 5, and timing the device goes slowly.
  const slowly = `const clock = performance.now.bind(performance), start = clock();
    let readings = 0;
    performance.now = () => start + 8000 + 15 * readings++;`;
  await judge(page, slowly + JAVASCRIPT_WINDOW, "Run");
  await expect(verdict(page)).toHaveText("passed");
  await expect(report(page)).toContainText("This device is slow or busy");
});

test("a failed download of Python can be tried again", async ({ page, context }) => {
  await context.route("**/pyodide.asm.wasm", (route) => route.abort(), { times: 1 });
  await visit(page, "practise/sums", { language: "python", code: solutions.PYTHON_SUMS });
  await button(page, "Run").click();
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  await button(page, "Try again").click();
  await expect(verdict(page)).toHaveText("passed");
});
