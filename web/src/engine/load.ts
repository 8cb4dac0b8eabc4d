import instantiate from "accrue-engine";
import { Refusal, type RefusalData } from "./refusal";
import type { Engine } from "./types";

function unlessRefused(result: unknown): unknown {
  const refusal = (result as { refusal?: RefusalData } | null)?.refusal;
  if (refusal) throw new Refusal(refusal.kind, refusal.words);
  return result;
}

/** The library, whose functions throw a Refusal. Only for a worker. */
export async function loadEngine(): Promise<Engine> {
  const calls = Object.entries(await instantiate()).map(([name, call]) => [
    name,
    (...args: unknown[]) => unlessRefused(call(...args)),
  ]);
  return Object.fromEntries(calls) as Engine;
}
