import driver from "../../../../src/practice/judge/drivers/accrue_driver.js?raw";
import type { RunRequest } from "../../engine/types";
import { nodeGlobals } from "./node/globals";
import { namesInNode, Unsupported } from "./node/lacking";
import { Tasks } from "./node/tasks";
import { UNSUPPORTED, type Outcome, type Runtime, type Streams } from "./runtime";

const FILE = "main.js";
const AFTER_EVERY_TIMER = 2 ** 40;
const globals = globalThis as unknown as Record<string, unknown>;

const evaluate = (source: string, filename: string): unknown =>
  globalThis.eval(`${source}\n//# sourceURL=${filename}`);

/** It shares its first line with the source, so that line numbers stay true. */
const asModule = (source: string): string =>
  `(function (require, module, exports) {${source.replace(/^#!/, "//")}\n})`;

const isModule = (source: string): boolean => /^import\s[^(]/m.test(source);

/** The message, and the places in the visitor's own file. */
function describe(thrown: unknown): string {
  if (!(thrown instanceof Error)) return `Uncaught ${String(thrown)}\n`;
  const places = thrown.stack?.match(/\bmain\.js:\d+/g) ?? [];
  return `${String(thrown)}\n${places.map((place) => `    at ${place}\n`).join("")}`;
}

/** Those of `holder` and its prototypes, but for classes, whose names a variable can take anyway. */
function globalsOfBrowser(holder: object): [object, string, PropertyDescriptor][] {
  if (holder === EventTarget.prototype) return [];
  const own = Object.entries(Object.getOwnPropertyDescriptors(holder))
    .filter(
      ([key]) =>
        /^[a-z]/.test(key) && !namesInNode.globalThis!.includes(key) && key !== "constructor",
    )
    .map(([key, property]): [object, string, PropertyDescriptor] => [holder, key, property]);
  return [...own, ...globalsOfBrowser(Object.getPrototypeOf(holder) as object)];
}

/** A solution may use such names as `location` and `name` without declaring them. */
const ONLY_IN_BROWSER = globalsOfBrowser(globalThis);

/** Puts `values` in the place of the browser's globals. Gives a function that undoes all changes. */
function lend(values: Record<string, unknown>): () => void {
  for (const [holder, key] of ONLY_IN_BROWSER) Reflect.deleteProperty(holder, key);
  const before = Object.getOwnPropertyDescriptors(globals);
  Object.assign(globals, values);
  return () => {
    for (const key of Object.keys(globals)) if (!Object.hasOwn(before, key)) delete globals[key];
    Object.defineProperties(globals, before);
    for (const [holder, key, property] of ONLY_IN_BROWSER)
      Object.defineProperty(holder, key, property);
  };
}

/** Once every promise that can settle has. */
function afterPromises(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

/** Node.js is given a stack that is many times the browser's, and can `import()` its modules. */
const isLackOfBrowser = (thrown: unknown): boolean =>
  thrown instanceof Unsupported ||
  (thrown instanceof Error &&
    /call stack size|too much recursion|too many.* arguments|module specifier|bare specifier/.test(
      thrown.message,
    ));

/** One run, as the steps of its event loop. */
function* eventLoop(
  source: string,
  request: RunRequest,
  streams: Streams,
): Generator<void, Outcome> {
  const tasks = new Tasks();
  /** Settled by the first ending, even if the solution catches it and goes on. */
  let outcome: Outcome | undefined;
  const exit = (status: number): never => {
    if (!isExiting) {
      isExiting = true;
      node.process.emit("exit", status);
    }
    outcome ??= streams.outcome(status & 255);
    throw new Error("the process has ended");
  };
  let isExiting = false;
  const file = { name: FILE, text: source };
  const given = request.isFunction ? [FILE] : [];
  const node = nodeGlobals({ input: request.input, file, given, streams, tasks, evaluate, exit });
  const end = (thrown: unknown) => {
    if (outcome) return;
    const isHandled = node.process.listenerCount("uncaughtException") > 0;
    streams.writeError(describe(thrown));
    outcome = streams.outcome(isHandled || isLackOfBrowser(thrown) ? UNSUPPORTED : 1);
  };
  const onRejection = (event: PromiseRejectionEvent) => (event.preventDefault(), end(event.reason));
  tasks.add(() => {
    if (isModule(source)) throw new Unsupported("import; this page has only require");
    const [script, name] = request.isFunction ? [driver, "driver.js"] : [source, FILE];
    const main = evaluate(asModule(script), name) as (...given: unknown[]) => void;
    main(node.require, node.module, node.module.exports);
  });
  tasks.add(() => node.process.emit("beforeExit", 0), AFTER_EVERY_TIMER);

  addEventListener("unhandledrejection", onRejection);
  const giveBack = lend(node);
  for (const task of tasks) {
    try {
      task();
    } catch (thrown) {
      end(thrown);
    }
    yield;
    if (outcome) break;
  }
  // A rejection is reported a turn late.
  yield;
  yield;
  try {
    if (!outcome) node.process.exit();
  } catch (thrown) {
    end(thrown);
  }
  giveBack();
  removeEventListener("unhandledrejection", onRejection);
  return outcome!;
}

export function javascriptRuntime(): Runtime {
  let source = "";
  return {
    compile(given) {
      source = given;
      try {
        if (!isModule(source)) evaluate(asModule(source), FILE);
        return null;
      } catch (thrown) {
        return `${String(thrown)}\n`;
      }
    },
    run(request, streams) {
      const loop = eventLoop(source, request, streams);
      // Waiting makes the judge start over, so only a source that may use promises is waited for.
      const mayWait = /async|promise|queueMicrotask|\.then\b/i.test(source);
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
