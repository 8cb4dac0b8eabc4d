import type { loadPyodide } from "pyodide";
import driver from "../../../../src/practice/judge/drivers/accrue_driver.py?raw";
import harness from "./harness.py?raw";
import { Streams, UNSUPPORTED, type Runtime } from "./runtime";
import type { Files } from "./sandbox";

const MOST_MEMORY = 640 * 2 ** 20;
const PAGE_BYTES = 65_536;
const FOLDER = "file:///";

/** Python then raises MemoryError, long before the tab would suffer. */
function limitMemory(): void {
  const grow = Reflect.get(WebAssembly.Memory.prototype, "grow");
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_MEMORY) throw new RangeError();
    return grow.call(this, pages);
  };
}

async function loadInterpreter(files: Files) {
  const imported = (name: string): Promise<unknown> =>
    import(/* @vite-ignore */ URL.createObjectURL(files[name]));
  const loader = (await imported("pyodide.mjs")) as { loadPyodide: typeof loadPyodide };
  const module = (await imported("pyodide.asm.mjs")) as { default: never };
  // Pyodide asks for its other files by their addresses.
  const fetch = self.fetch.bind(self);
  self.fetch = (address) =>
    Promise.resolve(new Response(files[new Request(address).url.slice(FOLDER.length)]));
  try {
    return await loader.loadPyodide({ indexURL: FOLDER, createPyodideModule: module.default });
  } finally {
    self.fetch = fetch;
  }
}

export async function loadPython(files: Files): Promise<Runtime> {
  limitMemory();
  const python = await loadInterpreter(files);
  let streams = new Streams(0);
  const writer = (write: (text: string) => void) => {
    const decoder = new TextDecoder();
    return {
      write: (bytes: Uint8Array) => (write(decoder.decode(bytes, { stream: true })), bytes.length),
    };
  };
  python.setStdout(writer((text) => streams.writeOutput(text)));
  python.setStderr(writer((text) => streams.writeError(text)));
  python.FS.writeFile("driver.py", driver);
  python.runPython(harness);
  const complaint = python.runPython("complaint") as () => string | undefined;
  const run = python.runPython("run") as (
    isFunction: boolean,
    announce: (text: string) => boolean,
  ) => number;

  const runtime: Runtime = {
    compile(source) {
      python.FS.writeFile("main.py", source);
      return complaint() ?? null;
    },
    run({ input, isFunction }, given) {
      streams = given;
      python.FS.writeFile("/dev/stdin", input);
      try {
        return streams.outcome(run(isFunction, streams.announceAhead));
      } catch (fatal) {
        // A recursion through C code outgrows the browser's stack.
        runtime.isBroken = true;
        streams.writeError(`${String(fatal)}\n`);
        return streams.outcome(UNSUPPORTED);
      }
    },
  };
  return runtime;
}
