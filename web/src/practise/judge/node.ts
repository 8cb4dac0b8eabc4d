// As much of Node.js as a contest solution uses to read and write.

import type { Streams } from "./runtime";

type Listener = (...values: unknown[]) => unknown;

/** Thrown by `process.exit`. */
export class Exit extends Error {
  constructor(readonly status: number) {
    super();
  }
}

class Bytes extends Uint8Array {
  override toString(): string {
    return new TextDecoder().decode(this);
  }
}

class Emitter {
  private readonly listeners = new Map<string, Listener[]>();

  on(event: string, listener: Listener): this {
    this.listeners.set(event, [...(this.listeners.get(event) ?? []), listener]);
    return this;
  }

  once(event: string, listener: Listener): this {
    let isDue = true;
    return this.on(event, (...values) => isDue && ((isDue = false), listener(...values)));
  }

  emit(event: string, ...values: unknown[]): void {
    for (const listener of this.listeners.get(event) ?? []) listener.apply(this, values);
  }

  hears(event: string): boolean {
    return this.listeners.has(event);
  }
}

/** As `console.log` shows a value, since printing a BigInt or an array is a common mistake. */
function inspect(value: unknown, depth = 0): string {
  if (typeof value === "string") return depth > 0 ? `'${value}'` : value;
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  const isList = Symbol.iterator in value;
  if (depth > 2) return isList ? "[Array]" : "[Object]";
  const parts = isList
    ? Array.from(value as Iterable<unknown>, (item) => inspect(item, depth + 1))
    : Object.entries(value).map(([key, item]) => `${key}: ${inspect(item, depth + 1)}`);
  const inside = parts.length > 0 ? ` ${parts.join(", ")} ` : "";
  return isList ? `[${inside}]` : `{${inside}}`;
}

function format(values: unknown[]): string {
  if (typeof values[0] === "string" && values.length > 1) {
    const fill = (mark: string) => (values.length > 1 ? inspect(values.splice(1, 1)[0]) : mark);
    values[0] = values[0].replace(/%[sdi]/g, fill);
  }
  return `${values.map((value) => inspect(value)).join(" ")}\n`;
}

/** Later work waits in `tasks`, which the caller runs in order. No timer really waits. */
type Later = (task: () => unknown) => void;

function lineReader(input: string, later: Later, write: (text: string) => void) {
  const lines = input.split("\n").slice(0, -1).values();
  let isClosed = false;
  const reader = Object.assign(new Emitter(), {
    close() {
      if (isClosed) return;
      isClosed = true;
      reader.emit("close");
    },
    question(prompt: string, answer?: Listener) {
      write(prompt);
      const { done, value } = lines.next();
      if (!answer) return new Promise((resolve) => done || resolve(value));
      later(() => (done ? reader.close() : answer(value)));
    },
    [Symbol.asyncIterator]: () => ({ next: () => Promise.resolve(lines.next()) }),
  });
  later(() => {
    // Node.js goes on with the lines that it has read, even after `close`.
    if (reader.hears("line")) for (const line of lines) reader.emit("line", line);
    later(() => reader.close());
  });
  return reader;
}

function standardInput(contents: (encoding?: unknown) => unknown, later: Later) {
  let encoding: unknown;
  const stdin = Object.assign(new Emitter(), {
    fd: 0,
    setEncoding: (name: string) => ((encoding = name), stdin),
    resume: () => stdin,
    async *[Symbol.asyncIterator]() {
      yield await contents(encoding);
    },
  });
  later(() => {
    if (stdin.hears("data")) stdin.emit("data", contents(encoding));
    stdin.emit("end");
    stdin.emit("close");
  });
  return stdin;
}

interface Setting {
  input: string;
  /** The one other file that can be read, and that `process.argv` names. */
  file: { name: string; text: string };
  streams: Streams;
  later: Later;
  evaluate: (source: string, filename: string) => unknown;
}

/** The globals of one run. */
export function nodeGlobals({ input, file, streams, later, evaluate }: Setting) {
  const { writeOutput, writeError } = streams;
  const contents = (encoding?: unknown) =>
    encoding ? input : new Bytes(new TextEncoder().encode(input));
  const writeTo = (to: unknown, text: unknown) =>
    (to === 2 ? writeError : writeOutput)(String(text));
  const readline = { createInterface: () => lineReader(input, later, writeOutput) };
  const soon = (task: Listener, ...values: unknown[]) => later(() => task(...values));
  const log = (...values: unknown[]) => writeOutput(format(values));
  const warn = (...values: unknown[]) => writeError(format(values));

  const process = Object.assign(new Emitter(), {
    platform: "linux",
    argv: ["node", "script", file.name],
    env: {},
    stdin: standardInput(contents, later),
    stdout: { fd: 1, write: (text: unknown) => (writeTo(1, text), true) },
    stderr: { fd: 2, write: (text: unknown) => (writeTo(2, text), true) },
    nextTick: soon,
    exit(status = 0) {
      throw new Exit(status);
    },
  });
  const modules: Record<string, unknown> = {
    process,
    readline,
    "readline/promises": readline,
    os: { EOL: "\n" },
    vm: {
      runInThisContext: (source: string, { filename }: { filename: string }) =>
        evaluate(source, filename),
    },
    fs: {
      readFileSync(path: unknown, encoding?: unknown) {
        if (path === 0 || path === "/dev/stdin") return contents(encoding);
        if (path === file.name) return file.text;
        throw new Error(`ENOENT: no such file or directory, open '${String(path)}'`);
      },
      writeSync: writeTo,
      writeFileSync: writeTo,
    },
  };
  const module = { exports: {} };
  const require = (name: string) => {
    const found = modules[name.replace(/^node:/, "")];
    if (found) return found;
    throw new Error(`Cannot find module '${name}'. This page has only fs and readline.`);
  };
  return {
    process,
    module,
    require: Object.assign(require, { main: module }),
    console: { log, info: log, debug: log, warn, error: warn, time() {}, timeEnd() {} },
    global: globalThis,
    setImmediate: soon,
    setTimeout: (task: Listener, _?: number, ...values: unknown[]) => soon(task, ...values),
  };
}
