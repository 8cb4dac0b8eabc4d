// The page's side of the judge: it keeps the time, and ends a worker whose run passes the limit.

import { Remote } from "../../engine/remote";
import type { OnProgress, Report, Submission } from "../../engine/types";
import type { JudgeCalls, JudgeEvent, Runs } from "./worker";

const GRACE_MILLISECONDS = 100;

const worker = new Remote<JudgeCalls>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);

export const stopJudge = (): void => worker.interrupt();

/** Null if the worker had to be ended. What it learnt is then in `runs`. */
async function attempt(submission: Submission, runs: Runs, onProgress: OnProgress) {
  let timer = 0;
  let isLate = false;
  const hear = (event: JudgeEvent) => {
    if (event.kind === "progress") return onProgress(event.progress);
    clearTimeout(timer);
    if (event.kind === "finished") return void runs.set(event.key, event.run);
    const { key, limit, lostSeconds } = event;
    timer = window.setTimeout(
      () => {
        isLate = true;
        runs.set(key, {
          ending: "time",
          status: 0,
          seconds: limit,
          lostSeconds,
          output: "",
          errors: "",
        });
        worker.stop();
      },
      1000 * limit + GRACE_MILLISECONDS,
    );
  };
  try {
    const pythonFolder = new URL("pyodide/", document.baseURI).href;
    const report = await worker.call("judge", submission, runs, pythonFolder, hear);
    if (!report) worker.stop();
    return report;
  } catch (thrown) {
    if (isLate) return null;
    throw thrown;
  } finally {
    clearTimeout(timer);
  }
}

/** Rejects with a Refusal for a bad input of the visitor's own, or after `stopJudge`. */
export async function judge(submission: Submission, onProgress: OnProgress): Promise<Report> {
  const runs: Runs = new Map();
  for (;;) {
    const report = await attempt(submission, runs, onProgress);
    if (report) return report;
  }
}
