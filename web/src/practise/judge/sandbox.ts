// The judge's worker, inside public/sandbox.html. It can fetch nothing, so it is handed its files.

import engineAddress from "accrue-modules/course.wasm?url";
import { notFetched } from "../../engine/refusal";
import type { Reply, WorkerLike } from "../../engine/remote";
import type { ScriptLanguage } from "../../engine/types";
import workerAddress from "./worker.ts?worker&url";

/** The build puts their names in its place. */
declare const PYTHON_FILES: string[];

export type Files = Record<string, Blob>;

/** Keeps what `make` gives, but tries again after a failure. */
function once<Value>(make: () => Promise<Value>): () => Promise<Value> {
  let made: Promise<Value> | undefined;
  return () => (made ??= make().catch(() => ((made = undefined), notFetched())));
}

const fetchOnce = (address: string, type: string) =>
  once(async () => {
    const response = await fetch(address);
    if (!response.ok) notFetched();
    return new Blob([await response.arrayBuffer()], { type });
  });

const typeOf = (name: string) => (name.endsWith(".wasm") ? "application/wasm" : "text/javascript");

const script = fetchOnce(workerAddress, typeOf(workerAddress));
const COMMON = { engine: fetchOnce(engineAddress, typeOf(engineAddress)) };
const FETCHERS: Record<ScriptLanguage, Record<string, () => Promise<Blob>>> = {
  javascript: COMMON,
  python: {
    ...COMMON,
    ...Object.fromEntries(
      PYTHON_FILES.map((name) => [name, fetchOnce(`pyodide/${name}`, typeOf(name))]),
    ),
  },
};

const sandbox = once(async (): Promise<Window> => {
  const frame = Object.assign(document.createElement("iframe"), {
    src: "sandbox.html",
    hidden: true,
  });
  await new Promise((resolve) => document.body.append(Object.assign(frame, { onload: resolve })));
  if (frame.contentWindow?.length) return frame.contentWindow[0];
  frame.remove();
  notFetched();
});

/** The files that the present worker has. To hand one over again would take milliseconds. */
const handedOver = new Set<string>();

export function notYetHandedOver(files: Files): Files {
  const rest = Object.entries(files).filter(([name]) => !handedOver.has(name));
  for (const [name] of rest) handedOver.add(name);
  return Object.fromEntries(rest);
}

let opened: { inside: Window; source: Blob } | undefined;

/** Gets all that a run needs, and gives the files for the worker. Rejects with a Refusal. */
export async function prepare(language: ScriptLanguage): Promise<Files> {
  const named = Object.entries(FETCHERS[language]).map(
    async ([name, get]) => [name, await get()] as const,
  );
  const [inside, source, files] = await Promise.all([sandbox(), script(), Promise.all(named)]);
  opened = { inside, source };
  return Object.fromEntries(files);
}

/** Only after `prepare`. */
export function startWorker(): WorkerLike {
  const { inside, source } = opened!;
  const { port1, port2 } = new MessageChannel();
  inside.postMessage(source, "*", [port2]);
  const worker: WorkerLike = {
    postMessage: (request) => port1.postMessage(request),
    terminate: () => (port1.close(), handedOver.clear(), inside.postMessage(null, "*")),
    onmessage: null,
    onerror: null,
  };
  port1.onmessage = (event: MessageEvent<Reply>) => worker.onmessage?.(event);
  return worker;
}
