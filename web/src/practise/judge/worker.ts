// The library's stress test, in one worker with the solution that it calls.
//
// The test cannot wait for a run, nor outlive the end of its worker. But it is deterministic, so it
// is simply started again, and the runs made so far are answered from a list.

import { loadEngine } from "../../engine/load";
import { serve } from "../../engine/serve";
import type { Progress, Report, Run, RunRequest, Submission } from "../../engine/types";
import { javascriptRuntime } from "./javascript";
import { loadPython } from "./python";
import type { Outcome, Runtime } from "./runtime";

export type Runs = Map<string, Run>;

export type JudgeEvent =
  | { kind: "progress"; progress: Progress }
  | { kind: "started"; key: string; limit: number; lostSeconds: number }
  | { kind: "finished"; key: string; run: Run };

const now = (): number => performance.now() / 1000;

const engineReady = loadEngine();
let python: Promise<Runtime> | undefined;

/** Null if the runtime broke, and a new worker must go on. */
async function judge(
  submission: Submission,
  runs: Runs,
  pythonFolder: string,
  tell: (event: JudgeEvent) => void,
): Promise<Report | null> {
  let resumedAt = runs.size > 0 ? now() : undefined;
  let runtime: Runtime | undefined;
  const compile = async () => {
    const isPython = submission.language === "python";
    runtime = isPython ? await (python ??= loadPython(pythonFolder)) : javascriptRuntime();
    return runtime.compile(submission.source);
  };
  // A test that goes on in a new worker may need no more runs, and so no runtime.
  const complaint = runs.size === 0 ? await compile() : null;
  const engine = await engineReady;
  if (complaint !== null) return engine.compileError(complaint);

  let awaited: Promise<unknown> | undefined;
  const runOnce = (request: RunRequest): Run | null => {
    const { key, seconds: limit } = request;
    if (runs.has(key) || runtime?.isBroken) return runs.get(key) ?? null;
    if (!runtime) {
      awaited = compile();
      return null;
    }
    const start = now();
    const lostSeconds = start - (resumedAt ?? start);
    resumedAt = undefined;
    const finish = (outcome: Outcome): Run => {
      const seconds = now() - start;
      const run: Run = {
        ...outcome,
        seconds,
        lostSeconds,
        ...(seconds > limit && { ending: "time" }),
      };
      runs.set(key, run);
      tell({ kind: "finished", key, run });
      return run;
    };
    tell({ kind: "started", key, limit, lostSeconds });
    const outcome = runtime.run(request);
    if (!(outcome instanceof Promise)) return finish(outcome);
    awaited = outcome.then(finish);
    return null;
  };

  for (;;) {
    const report = engine.stressTest(submission, runOnce, (progress) =>
      tell({ kind: "progress", progress }),
    );
    if (runtime?.isBroken && report) python = undefined;
    if (report || runtime?.isBroken) return report;
    await awaited;
    resumedAt ??= now();
  }
}

const calls = { judge };
export type JudgeCalls = typeof calls;

serve(Promise.resolve(calls));
