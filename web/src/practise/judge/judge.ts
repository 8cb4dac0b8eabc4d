// The page's side of the judge: it keeps the time, and ends a worker whose run passes the limit.

import { courseEngine } from "../../engine/client";
import { STOPPED } from "../../engine/refusal";
import { Remote } from "../../engine/remote";
import type { OnProgress, Report, Run, ScriptLanguage, Submission } from "../../engine/types";
import { notYetHandedOver, prepare, startWorker, type Files } from "./sandbox";
import type { JudgeCalls, JudgeEvent, Runs, Started } from "./worker";

const GRACE_MILLISECONDS = 100;

export interface Judgement {
  /** Null if the browser cannot run this solution. The last run then tells why. */
  report: Report | null;
  /** In the order in which they were made. */
  runs: Run[];
}

const worker = new Remote<JudgeCalls>(startWorker);
let stopPreparing = () => {};

export function stopJudge(): void {
  stopPreparing();
  worker.interrupt();
}

/** Starts a runtime ahead of its first use. If that fails, `judge` will try again and say so. */
export function warmUp(language: ScriptLanguage): void {
  prepare(language)
    .then((files) => worker.call("warmUp", language, notYetHandedOver(files)))
    .catch(() => {});
}

/** Calls `onLate` with the device's pace once a run is out of time. Gives a function that ends it. */
function watch(limit: number, isPaced: boolean, onLate: (pace: number) => void): () => void {
  const start = performance.now();
  let isWatched = true;
  const wait = (pace: number, then: () => unknown) =>
    setTimeout(then, start + 1000 * limit * pace + GRACE_MILLISECONDS - performance.now());
  const stretch = async () => {
    const pace = isPaced ? await courseEngine.call("paceOfDevice").catch(() => 1) : 1;
    if (isWatched) timer = wait(pace, () => onLate(pace));
  };
  let timer = wait(1, stretch);
  return () => ((isWatched = false), clearTimeout(timer));
}

/** Null if the worker had to be ended. What it learnt is then in `runs`. */
async function attempt(submission: Submission, runs: Runs, files: Files, onProgress: OnProgress) {
  let stopWatching = () => {};
  let isLate = false;
  let written = { output: "", errors: "" };
  const start = ({ key, limit, lostSeconds }: Started) => {
    written = { output: "", errors: "" };
    stopWatching = watch(limit, submission.isPaced, (pace) => {
      isLate = true;
      runs.set(key, { ...written, ending: "time", status: 0, seconds: limit, pace, lostSeconds });
      worker.stop();
    });
  };
  const hear = (event: JudgeEvent) => {
    if (event.kind === "progress") return onProgress(event.progress);
    if (event.kind === "wrote") return void (written[event.stream] += event.text);
    stopWatching();
    if (event.kind === "finished") runs.set(event.key, event.run);
    else start(event);
  };
  try {
    const { report, isBroken } = await worker.call(
      "judge",
      submission,
      runs,
      notYetHandedOver(files),
      hear,
    );
    if (isBroken) worker.stop();
    return { report };
  } catch (thrown) {
    if (isLate) return null;
    throw thrown;
  } finally {
    stopWatching();
  }
}

/** Rejects with a Refusal for a bad input of the visitor's own, a failed download, or `stopJudge`. */
export async function judge(submission: Submission, onProgress: OnProgress): Promise<Judgement> {
  const stopped = new Promise<never>((_, reject) => (stopPreparing = () => reject(STOPPED)));
  const files = await Promise.race([prepare(submission.language), stopped]);
  const runs: Runs = new Map();
  for (;;) {
    const ended = await attempt(submission, runs, files, onProgress);
    if (ended) return { report: ended.report, runs: [...runs.values()] };
  }
}
