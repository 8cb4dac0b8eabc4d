import { appendFileSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";

const beside = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Pyodide fetches its own files by name, so they are copied as they are. */
function pyodideFiles(): Plugin {
  const names = [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
  ];
  return {
    name: "pyodide-files",
    generateBundle() {
      for (const name of names) {
        const source = readFileSync(beside(`node_modules/pyodide/${name}`));
        this.emitFile({ type: "asset", fileName: `pyodide/${name}`, source });
      }
    },
  };
}

const LICENCES = "licences.txt";

/** Vite lists only what the page's own scripts import: not its workers, its font or its C++. */
function otherLicences(): Plugin {
  const read = (folder: string) => readFileSync(beside(`${folder}/LICENSE`), "utf8");
  const packages = ["fflate", "@noble/hashes", "@fontsource-variable/inter"];
  const texts = {
    accrue: read(".."),
    ...Object.fromEntries(packages.map((name) => [name, read(`node_modules/${name}`)])),
    Pyodide: "MPL-2.0, unchanged, with CPython (PSF-2.0). https://github.com/pyodide/pyodide\n",
    Highway: "Apache-2.0. https://github.com/google/highway\n",
    fmt: "MIT. https://github.com/fmtlib/fmt\n",
    Emscripten:
      "MIT, with musl (MIT) and libc++ (Apache-2.0 WITH LLVM-exception). https://emscripten.org\n",
  };
  return {
    name: "other-licences",
    writeBundle({ dir }) {
      for (const [name, text] of Object.entries(texts)) {
        appendFileSync(`${dir}/${LICENCES}`, `\n## ${name}\n\n${text}`);
      }
    },
  };
}

export default defineConfig({
  base: "./",
  plugins: [pyodideFiles(), otherLicences()],
  resolve: { alias: { "accrue-engine": beside("../build-web/engine.mjs") } },
  worker: { format: "es" },
  build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 600, license: { fileName: LICENCES } },
});
