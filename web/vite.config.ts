import { createHash } from "node:crypto";
import { appendFileSync, readdirSync, readFileSync, statSync } from "node:fs";
import { builtinModules, createRequire } from "node:module";
import { Interface } from "node:readline";
import { Readable, Writable } from "node:stream";
import { fileURLToPath } from "node:url";
import { build, defineConfig, type Plugin } from "vite";

const beside = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const PYTHON_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];

/** Pyodide asks for its own files by name, so they are copied as they are. */
function pyodideFiles(): Plugin {
  return {
    name: "pyodide-files",
    generateBundle() {
      for (const name of PYTHON_FILES) {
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
  const packages = [
    "fflate",
    "@noble/hashes",
    "@fontsource-variable/inter",
    "buffer",
    "events",
    "base64-js",
    "ieee754",
    "pathe",
    "workbox-precaching",
  ];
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

/** Builds it last, with the list of all the other files. */
function serviceWorker(): Plugin {
  const site = beside("dist");
  const entryOf = (url: string) => {
    const revision = createHash("sha256")
      .update(readFileSync(`${site}/${url}`))
      .digest("hex");
    return { url, revision: revision.slice(0, 16) };
  };
  return {
    name: "service-worker",
    apply: "build",
    async closeBundle() {
      const files = readdirSync(site, { recursive: true, encoding: "utf8" })
        .filter((path) => statSync(`${site}/${path}`).isFile())
        .sort();
      await build({
        configFile: false,
        logLevel: "warn",
        publicDir: false,
        define: { SITE_FILES: JSON.stringify(files.map(entryOf)) },
        build: {
          emptyOutDir: false,
          rolldownOptions: {
            input: beside("src/service-worker.ts"),
            output: { format: "iife", entryFileNames: "service-worker.js" },
          },
        },
      });
    },
  };
}

/** What Node.js has, so that the judge can tell what a browser lacks from a slip of the pen. */
function namesInNode(): Record<string, string[]> {
  const require = createRequire(import.meta.url);
  const isPublic = (key: string) => !key.startsWith("_") && key !== "constructor";
  const membersOf = (thing: object): string[] =>
    thing === Object.prototype
      ? []
      : [
          ...Object.getOwnPropertyNames(thing),
          ...membersOf(Object.getPrototypeOf(thing) as object),
        ];
  const modules = [
    ...["assert", "buffer", "console", "events", "fs", "fs/promises", "os", "path", "perf_hooks"],
    ...["process", "readline", "readline/promises", "util", "vm"],
  ];
  const names = [
    ...builtinModules.map((name): [string, string[]] => [name, []]),
    ...modules.map((name): [string, string[]] => [name, Object.keys(require(name) as object)]),
    ["globalThis", Object.getOwnPropertyNames(globalThis)] as [string, string[]],
    ...[Readable, Writable, Interface].map((kind): [string, string[]] => [
      kind.name,
      membersOf(kind.prototype),
    ]),
  ];
  return Object.fromEntries(names.map(([name, members]) => [name, members.filter(isPublic)]));
}

export default defineConfig({
  base: "./",
  plugins: [pyodideFiles(), otherLicences(), serviceWorker()],
  define: { PYTHON_FILES, NAMES_IN_NODE: namesInNode() },
  resolve: { alias: { "accrue-modules": beside("../build-web") } },
  worker: { format: "es" },
  build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 600, license: { fileName: LICENCES } },
});
