import driver from "../../../../src/practice/judge/drivers/accrue_driver.js?raw";
import type { RunRequest } from "../../engine/types";
import { Exit, nodeGlobals } from "./node";
import { Streams, type Outcome, type Runtime } from "./runtime";

const FILE = "main.js";
const globals = globalThis as unknown as Record<string, unknown>;

const evaluate = (source: string, filename: string): unknown =>
  globalThis.eval(`${source}\n//# sourceURL=${filename}`);

/** It shares its first line with the source, so that line numbers stay true. */
const asModule = (source: string): string =>
  `(function (require, module, exports) {${source.replace(/^#!/, "//")}\n})`;

/** The message, and the places in the visitor's own file. */
function describe(thrown: unknown): string {
  if (!(thrown instanceof Error)) return `Uncaught ${String(thrown)}\n`;
  const places = thrown.stack?.match(/\bmain\.js:\d+/g) ?? [];
  return `${String(thrown)}\n${places.map((place) => `    at ${place}\n`).join("")}`;
}

/** Sets some globals. Gives a function that puts all back, and drops those made meanwhile. */
function lend(values: Record<string, unknown>): () => void {
  const before = Object.getOwnPropertyDescriptors(globals);
  Object.assign(globals, values);
  return () => {
    for (const key of Object.keys(globals)) if (!Object.hasOwn(before, key)) delete globals[key];
    Object.defineProperties(globals, before);
  };
}

/** Once every promise that can settle has. */
function afterPromises(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

/** One run, as the steps of its event loop. */
function* eventLoop(source: string, request: RunRequest): Generator<void, Outcome> {
  const streams = new Streams(request.outputBytes);
  const tasks: (() => unknown)[] = [];
  const node = nodeGlobals({
    input: request.input,
    file: { name: FILE, text: source },
    streams,
    later: (task) => tasks.push(task),
    evaluate,
  });
  let status: number | undefined;
  const end = (thrown: unknown) => {
    if (status === undefined && !(thrown instanceof Exit)) streams.writeError(describe(thrown));
    status ??= thrown instanceof Exit ? thrown.status : 1;
  };
  const onRejection = (event: PromiseRejectionEvent) => (event.preventDefault(), end(event.reason));
  tasks.unshift(() => {
    const [script, name] = request.isFunction ? [driver, "driver.js"] : [source, FILE];
    const main = evaluate(asModule(script), name) as (...given: unknown[]) => void;
    main(node.require, node.module, node.module.exports);
  });

  addEventListener("unhandledrejection", onRejection);
  const giveBack = lend(node);
  for (const task of tasks) {
    try {
      if (status === undefined) task();
    } catch (thrown) {
      end(thrown);
    }
    yield;
  }
  // A rejection is reported a turn late.
  yield;
  yield;
  try {
    node.process.emit("exit", status ?? 0);
  } catch (thrown) {
    end(thrown);
  }
  giveBack();
  removeEventListener("unhandledrejection", onRejection);
  return streams.outcome(status ?? 0);
}

export function javascriptRuntime(): Runtime {
  let source = "";
  return {
    compile(given) {
      source = given;
      try {
        evaluate(asModule(source), FILE);
        return null;
      } catch (thrown) {
        return `${String(thrown)}\n`;
      }
    },
    run(request) {
      const loop = eventLoop(source, request);
      // Waiting makes the judge start over, so only a source that may use promises is waited for.
      const mayWait = /async|promise|queueMicrotask/i.test(source);
      const finish = (): Outcome | Promise<Outcome> => {
        for (;;) {
          const step = loop.next();
          if (step.done) return step.value;
          if (mayWait) return afterPromises().then(finish);
        }
      };
      return finish();
    },
  };
}
