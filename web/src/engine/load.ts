import { Refusal, type RefusalData } from "./refusal";
import type { Engine } from "./types";

export type Exports = Record<string, (...args: unknown[]) => unknown>;

function unlessRefused(result: unknown): unknown {
  const refusal = (result as { refusal?: RefusalData } | null)?.refusal;
  if (refusal) throw new Refusal(refusal.kind, refusal.words);
  return result;
}

/** A module of the library, with functions that throw a Refusal. Only for a worker. */
export function engineOf(module: Exports): Engine {
  const calls = Object.entries(module).map(([name, call]) => [
    name,
    (...args: unknown[]) => unlessRefused(call(...args)),
  ]);
  return Object.fromEntries(calls) as Engine;
}
