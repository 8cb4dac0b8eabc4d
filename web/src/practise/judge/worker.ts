// The library's stress test, in one worker with the solution that it calls.
//
// The test cannot wait for a run, nor outlive the end of its worker. But it is deterministic, so it
// is simply started again, and the runs made so far are answered from a list.

import course from "accrue-modules/course.mjs";
import { engineOf } from "../../engine/load";
import { paceOfDevice } from "../../engine/pace";
import { serve } from "../../engine/serve";
import type {
  Engine,
  Progress,
  Report,
  Run,
  RunRequest,
  ScriptLanguage,
  Submission,
} from "../../engine/types";
import { javascriptRuntime } from "./javascript";
import { loadPython } from "./python";
import { Streams, type Outcome, type Runtime, type Writing } from "./runtime";
import type { Files } from "./sandbox";

export type Runs = Map<string, Run>;

export interface Started {
  key: string;
  limit: number;
  lostSeconds: number;
}

export type JudgeEvent =
  | { kind: "progress"; progress: Progress }
  | ({ kind: "started" } & Started)
  | ({ kind: "wrote" } & Writing)
  | { kind: "finished"; key: string; run: Run };

const now = (): number => performance.now() / 1000;

const files: Files = {};
let engineReady: Promise<Engine> | undefined;
let python: Promise<Runtime> | undefined;

async function loadEngine(file: Blob): Promise<Engine> {
  return engineOf(await course({ wasmBinary: await file.arrayBuffer(), locateFile: String }));
}

function engineWith(moreFiles: Files): Promise<Engine> {
  Object.assign(files, moreFiles);
  return (engineReady ??= loadEngine(files.engine));
}

const runtimeOf = (language: ScriptLanguage): Runtime | Promise<Runtime> =>
  language === "python" ? (python ??= loadPython(files)) : javascriptRuntime();

/** The report is null if the browser cannot run the solution. A broken worker must be ended. */
async function judge(
  submission: Submission,
  runs: Runs,
  moreFiles: Files,
  tell: (event: JudgeEvent) => void,
): Promise<{ report: Report | null; isBroken?: boolean }> {
  const loading = engineWith(moreFiles);
  let resumedAt = runs.size > 0 ? now() : undefined;
  let runtime: Runtime | undefined;
  const compile = async () => {
    runtime = await runtimeOf(submission.language);
    return runtime.compile(submission.source);
  };
  // A test that goes on in a new worker may need no more runs, and so no runtime.
  const complaint = runs.size === 0 ? await compile() : null;
  const engine = await loading;
  if (complaint !== null) return { report: engine.compileError(complaint) };

  let awaited: Promise<unknown> | undefined;
  let isUnsupported = false;
  const runOnce = (request: RunRequest): Run | null => {
    const { key, seconds: limit } = request;
    if (runs.has(key)) return runs.get(key)!;
    if (!runtime) {
      awaited = compile();
      return null;
    }
    const start = now();
    const lostSeconds = start - (resumedAt ?? start);
    resumedAt = undefined;
    const finish = (outcome: Outcome): Run | null => {
      const taken = now() - start;
      const pace = taken > limit && submission.isPaced ? paceOfDevice() : 1;
      const run: Run = { ...outcome, seconds: taken / pace, pace, lostSeconds };
      isUnsupported = run.ending === "unsupported";
      if (run.seconds > limit) run.ending = "time";
      runs.set(key, run);
      tell({ kind: "finished", key, run });
      return isUnsupported ? null : run;
    };
    tell({ kind: "started", key, limit, lostSeconds });
    const streams = new Streams(request.outputBytes, (text) => tell({ kind: "wrote", ...text }));
    const outcome = runtime.run(request, streams);
    if (!(outcome instanceof Promise)) return finish(outcome);
    awaited = outcome.then(finish);
    return null;
  };

  for (;;) {
    const report = engine.stressTest(submission, runOnce, (progress) =>
      tell({ kind: "progress", progress }),
    );
    await awaited;
    if (report || isUnsupported) return { report, isBroken: runtime?.isBroken };
    resumedAt ??= now();
  }
}

async function warmUp(language: ScriptLanguage, moreFiles: Files): Promise<void> {
  await Promise.all([engineWith(moreFiles), runtimeOf(language)]);
}

const calls = { judge, warmUp };
export type JudgeCalls = typeof calls;

self.onmessage = ({ ports }) => serve(Promise.resolve(calls), ports[0]);
