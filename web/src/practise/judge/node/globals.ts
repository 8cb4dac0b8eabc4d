// As much of Node.js as a contest solution uses to read and write.

import { Buffer } from "buffer/";
import { EventEmitter } from "events/";
import * as path from "pathe";
import type { Streams } from "../runtime";
import { format, inspect } from "./format";
import { encoded, Input, lineReader, readableOf } from "./input";
import { namesInNode, Unsupported, withTheRest } from "./lacking";
import type { Listener, Tasks } from "./tasks";

interface Setting {
  input: string;
  /** The one other file that can be read. */
  file: { name: string; text: string };
  /** What follows the script on its command line. */
  given: string[];
  streams: Streams;
  tasks: Tasks;
  evaluate: (source: string, filename: string) => unknown;
  exit: (status: number) => never;
}

const FOLDER = "/solution";

/** Common templates leave out the first slash. */
const DESCRIPTORS: Record<string, number | undefined> = Object.fromEntries(
  ["stdin", "stdout", "stderr"].flatMap((name, number) =>
    [`/dev/${name}`, `${FOLDER}/dev/${name}`, `/dev/fd/${number}`, `/proc/self/fd/${number}`].map(
      (place) => [place, number],
    ),
  ),
);

function missing(name: unknown): Error {
  const message = `ENOENT: no such file or directory, open '${String(name)}'`;
  return Object.assign(new Error(message), { code: "ENOENT" });
}

interface Span {
  offset?: number;
  length?: number;
}

function fileSystem(input: Input, write: Writer, { file, tasks }: Setting) {
  const numberOf = (name: unknown) =>
    typeof name === "number" ? name : DESCRIPTORS[path.resolve(FOLDER, String(name))];
  const openSync = (name: unknown): number => {
    const number = numberOf(name);
    if (number === undefined) throw missing(name);
    return number;
  };
  const readFileSync = (name: unknown, options?: unknown) =>
    encoded(name === file.name ? file.text : (openSync(name), input.text()), options);
  const writeFileSync = (name: unknown, data: unknown) => {
    if (numberOf(name) === undefined) throw new Unsupported("writing a file");
    write(openSync(name), data);
  };
  const statSync = (name: unknown) => (openSync(name), { size: input.whole.length });
  const promises = {
    readFile: (name: unknown, options?: unknown) =>
      Promise.resolve().then(() => readFileSync(name, options)),
  };
  return {
    promises,
    openSync,
    readFileSync,
    writeFileSync,
    statSync,
    appendFileSync: writeFileSync,
    fstatSync: statSync,
    closeSync() {},
    existsSync: (name: unknown) => numberOf(name) !== undefined,
    readSync(_: number, into: Uint8Array, where?: number | Span, most?: number) {
      const span = typeof where === "number" ? { offset: where, length: most } : where;
      const { offset = 0, length = into.length - offset } = span ?? {};
      return new TextEncoder().encodeInto(input.text(length), into.subarray(offset)).written;
    },
    writeSync(number: number, data: string | Uint8Array, offset = 0, length = Infinity) {
      const part = typeof data === "string" ? data : data.subarray(offset, offset + length);
      return (write(number, part), part.length);
    },
    readFile(name: unknown, ...rest: unknown[]) {
      const done = rest.pop() as Listener;
      const isThere = name === file.name || numberOf(name) !== undefined;
      tasks.add(() => (isThere ? done(null, readFileSync(name, rest[0])) : done(missing(name))));
    },
    createReadStream: (name: unknown, options?: unknown) => (
      name && openSync(name),
      readableOf(input, tasks, options)
    ),
    createWriteStream(name: unknown) {
      if (numberOf(name) === undefined) throw new Unsupported("writing a file");
      return writableOf(openSync(name), write, tasks);
    },
  };
}

type Writer = (number: number, data: unknown) => void;

function consoleOf(write: Writer) {
  const log = (...values: unknown[]) => write(1, `${format(...values)}\n`);
  const warn = (...values: unknown[]) => write(2, `${format(...values)}\n`);
  return {
    ...{ log, info: log, debug: log, dir: log, warn, error: warn, trace: warn },
    assert: (truth: unknown, ...values: unknown[]) => truth || warn("Assertion failed", ...values),
    time() {},
    timeEnd: (label = "default") => log(`${label}: 0ms`),
  };
}

function writableOf(fd: number, write: Writer, tasks: Tasks) {
  const stream = Object.assign(new EventEmitter(), {
    fd,
    write(data: unknown, ...rest: unknown[]) {
      if (typeof data !== "string" && !(data instanceof Uint8Array)) {
        throw new TypeError('The "chunk" argument must be a string or a Buffer');
      }
      write(fd, data);
      if (rest.at(-1) instanceof Function) tasks.add(rest.at(-1) as Listener);
      return true;
    },
    end: (data: unknown = "") => write(fd, data),
    cork() {},
    uncork() {},
  });
  return withTheRest("Writable", stream);
}

function processOf(input: Input, write: Writer, { given, tasks, exit }: Setting) {
  const stdin = readableOf(input, tasks);
  const nanoseconds = () => BigInt(Math.round(performance.now() * 1e6));
  const process = Object.assign(new EventEmitter(), {
    platform: "linux",
    argv: ["node", "script", ...given],
    env: {},
    exitCode: undefined as number | undefined,
    stdin,
    openStdin: () => stdin,
    stdout: writableOf(1, write, tasks),
    stderr: writableOf(2, write, tasks),
    cwd: () => FOLDER,
    hrtime: Object.assign(() => [0, Number(nanoseconds())], { bigint: nanoseconds }),
    nextTick: (work: Listener, ...values: unknown[]) => void tasks.add(() => work(...values), -1),
    exit: (status?: number): never => exit(status ?? process.exitCode ?? 0),
  });
  return process;
}

function assert(truth: unknown, message = "The expression evaluated to a falsy value"): void {
  if (!truth) throw Object.assign(new Error(message), { name: "AssertionError" });
}

const assertSame = (a: unknown, b: unknown, message?: string) => assert(Object.is(a, b), message);

/** The globals of one run. */
export function nodeGlobals(setting: Setting) {
  const { file, streams, tasks, evaluate } = setting;
  const input = new Input(setting.input);
  const write: Writer = (number, data) =>
    (number === 2 ? streams.writeError : streams.writeOutput)(
      data instanceof Uint8Array ? new TextDecoder().decode(data) : String(data),
    );
  const process = processOf(input, write, setting);
  const fs = fileSystem(input, write, setting);
  const console = consoleOf(write);
  const readline = {
    createInterface: (options: { output?: unknown }, output = options.output) =>
      lineReader(input, tasks, { input: process.stdin, output: output as typeof process.stdout }),
  };
  const modules: Record<string, object> = {
    ...{ process, fs, console, readline, path: { ...path } },
    "fs/promises": fs.promises,
    "readline/promises": { ...readline },
    assert: Object.assign(assert, { ok: assert, strictEqual: assertSame }),
    buffer: { Buffer },
    events: EventEmitter,
    os: { EOL: "\n", platform: () => process.platform, type: () => "Linux" },
    perf_hooks: { performance },
    util: { format, inspect: (value: unknown) => inspect(value, 1), TextDecoder, TextEncoder },
    vm: {
      runInThisContext: (source: string, { filename }: { filename: string }) =>
        evaluate(source, filename),
    },
  };
  for (const [name, members] of Object.entries(modules)) withTheRest(name, members);
  const module = { exports: {} };
  const require = (typed: string) => {
    const name = typed.replace(/^node:/, "");
    if (Object.hasOwn(modules, name)) return modules[name];
    if (namesInNode[name]) throw new Unsupported(`the module ${name}`);
    throw new Error(`Cannot find module '${typed}'`);
  };
  const setTimeout = (work: Listener, delay?: number, ...values: unknown[]) =>
    tasks.add(() => work(...values), Math.max(Number(delay) || 0, 1));
  return {
    ...{ process, module, console, Buffer, setTimeout },
    require: Object.assign(require, { main: module }),
    global: globalThis,
    __dirname: FOLDER,
    __filename: `${FOLDER}/${file.name}`,
    setImmediate: (work: Listener, ...values: unknown[]) => tasks.add(() => work(...values)),
    setInterval() {
      throw new Unsupported("setInterval");
    },
    clearTimeout: tasks.cancel,
    clearImmediate: tasks.cancel,
  };
}
