import { Remote } from "./remote";
import type { EngineCalls } from "./worker";

export type EngineClient = Remote<EngineCalls>;

/** A worker of its own, for a job that may have to be stopped. */
export function newEngine(): EngineClient {
  return new Remote(() => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
}

/** For calls that are over at once. It is never stopped. */
export const quickEngine = newEngine();
