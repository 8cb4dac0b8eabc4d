import { writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, nativeJson, test, visit } from "./fixtures";
import { BEYOND_THE_BROWSER, JAVASCRIPT_HABITS, PYTHON_HABITS } from "./habits";
import { judge, report, runInput, setLimit, verdict } from "./parts";
import { JAVASCRIPT_WINDOW, PYTHON_WINDOW } from "./solutions";

/** The second is longer than one chunk of a stream, and has its answer at its end. */
const INPUTS = ["3 2\n4 -5 6\n", `20000 2\n${"-100 ".repeat(19_999)}99\n`];

const HABITS = { python: PYTHON_HABITS, javascript: JAVASCRIPT_HABITS };
type Language = keyof typeof HABITS;

const solutionWith = (habit: string, language: Language): string =>
  language === "python" ? habit + PYTHON_WINDOW : JAVASCRIPT_WINDOW + habit;

/** Opens a problem. Gives a function that runs a source in both judges, and gives the program's verdict. */
async function bothJudges(page: Page, problem: string, language: Language) {
  await visit(page, `practise/${problem}`, { language });
  await setLimit(page, 60);
  const [input, file] = ["case.in", language === "python" ? "main.py" : "main.js"].map((name) =>
    test.info().outputPath(name),
  );
  return async (source: string) => {
    await judge(page, source, "Run");
    writeFileSync(input, await runInput(page).inputValue());
    writeFileSync(file, source);
    const flags = ["--input", input, "--time-limit", 60];
    return nativeJson<{ verdict: string }>(["practice", "run", problem, file, ...flags]).verdict;
  };
}

for (const language of ["python", "javascript"] as const) {
  test(`the page and the program agree on every habit of ${language}`, async ({ page }) => {
    test.slow();
    const run = await bothJudges(page, "window", language);
    const verdicts = new Set<string>();
    for (const text of INPUTS) {
      await runInput(page).fill(text);
      for (const [name, habit] of Object.entries(HABITS[language])) {
        const wanted = await run(solutionWith(habit, language));
        expect.soft(await verdict(page).textContent(), name).toBe(wanted);
        verdicts.add(wanted);
      }
    }
    expect([...verdicts].sort()).toEqual(["crash", "passed", "wrong answer"]);
  });

  test(`right ${language} that the browser cannot run is not blamed`, async ({ page }) => {
    const run = await bothJudges(page, "window", language);
    for (const [reason, habit] of Object.entries(BEYOND_THE_BROWSER[language])) {
      expect(await run(solutionWith(habit, language)), reason).toBe("passed");
      await expect(verdict(page), reason).toHaveText("beyond the browser");
      await expect(report(page)).toContainText(new RegExp(`${reason}.*no fault of your code`));
    }
  });
}

test("both run any input, and judge it if it has an answer", async ({ page }) => {
  const run = await bothJudges(page, "trominoes", "javascript");
  const echo = `require("readline").createInterface({ input: process.stdin })
    .on("line", (line) => console.log(line.trim()));`;
  for (const [input, source, wanted, told] of [
    ["n = 2", "const solution = (n) => n + 1;", "passed", "Your output3"],
    ["0", "const solution = (n) => n + 1;", "passed", "The judge would not give this input"],
    ["0", "const solution = (n) => n + 7;", "wrong answer", "Expected output1"],
    ["하나\ntwo", echo, "not judged", "Your output하나\ntwo"],
    ["two", "null.x", "crash", "no answer to compare with"],
  ]) {
    await runInput(page).fill(input);
    expect(await run(source), input).toBe(wanted);
    await expect(verdict(page)).toHaveText(wanted);
    await expect(report(page)).toContainText(told);
  }
  await expect(report(page)).not.toContainText("Expected output");
  // The program has a faster method for this one.
  await runInput(page).fill("1000000000000");
  await judge(page, echo, "Run");
  await expect(verdict(page)).toHaveText("not judged");
});
