import type { loadPyodide } from "pyodide";
import driver from "../../../../src/practice/judge/drivers/accrue_driver.py?raw";
import harness from "./harness.py?raw";
import { Streams, type Runtime } from "./runtime";

const MOST_MEMORY = 640 * 2 ** 20;
const PAGE_BYTES = 65_536;

/** Python then raises MemoryError, long before the tab would suffer. */
function limitMemory(): void {
  const grow = Reflect.get(WebAssembly.Memory.prototype, "grow");
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_MEMORY) throw new RangeError();
    return grow.call(this, pages);
  };
}

/** `folder` is the address of Pyodide's files. */
export async function loadPython(folder: string): Promise<Runtime> {
  limitMemory();
  const loader = (await import(/* @vite-ignore */ `${folder}pyodide.mjs`)) as {
    loadPyodide: typeof loadPyodide;
  };
  const python = await loader.loadPyodide({ indexURL: folder });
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
  const run = python.runPython("run") as (isFunction: boolean) => number;

  const runtime: Runtime = {
    compile(source) {
      python.FS.writeFile("main.py", source);
      return complaint() ?? null;
    },
    run({ input, isFunction, outputBytes }) {
      streams = new Streams(outputBytes);
      python.FS.writeFile("input.txt", input);
      try {
        return streams.outcome(run(isFunction));
      } catch (fatal) {
        // A recursion through C code outgrows the browser's stack.
        runtime.isBroken = true;
        return { ending: "exited", status: 1, output: "", errors: `${String(fatal)}\n` };
      }
    },
  };
  return runtime;
}
