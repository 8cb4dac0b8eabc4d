import { writeFileSync } from "node:fs";
import { expect, nativeJson, test, visit } from "./fixtures";
import { JAVASCRIPT_HABITS, PYTHON_HABITS } from "./habits";
import { judge, runInput, setLimit, verdict } from "./parts";
import { JAVASCRIPT_WINDOW, PYTHON_WINDOW } from "./solutions";

/** The second is longer than one chunk of a stream, and has its answer at its end. */
const INPUTS = ["3 2\n4 -5 6\n", `20000 2\n${"-100 ".repeat(19_999)}99\n`];

const TABLES = {
  python: Object.entries(PYTHON_HABITS).map(([name, habit]) => [name, habit + PYTHON_WINDOW]),
  javascript: Object.entries(JAVASCRIPT_HABITS).map(([name, habit]) => [
    name,
    JAVASCRIPT_WINDOW + habit,
  ]),
};

for (const [language, table] of Object.entries(TABLES)) {
  test(`the page and the program agree on every habit of ${language}`, async ({ page }, info) => {
    const [input, file] = ["case.in", language === "python" ? "main.py" : "main.js"].map((name) =>
      info.outputPath(name),
    );
    await visit(page, "practise/window", { language });
    await setLimit(page, 60);
    const verdicts = new Set<string>();
    for (const text of INPUTS) {
      await runInput(page).fill(text);
      writeFileSync(input, text);
      for (const [name, source] of table) {
        await judge(page, source, "Run");
        writeFileSync(file, source);
        const wanted = nativeJson<{ verdict: string }>([
          "practice",
          "stress",
          "window",
          file,
          "--input",
          input,
          "--time-limit",
          60,
        ]);
        expect.soft(await verdict(page).textContent(), name).toBe(wanted.verdict);
        verdicts.add(wanted.verdict);
      }
    }
    expect([...verdicts].sort()).toEqual(["crash", "passed", "wrong answer"]);
  });
}
