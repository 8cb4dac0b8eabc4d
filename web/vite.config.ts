import { readFileSync } from "node:fs";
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

export default defineConfig({
  base: "./",
  plugins: [pyodideFiles()],
  resolve: { alias: { "accrue-engine": beside("../build-web/engine.mjs") } },
  worker: { format: "es" },
  build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 600, license: { fileName: "licences.md" } },
});
