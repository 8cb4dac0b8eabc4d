import { Remote } from "./remote";
import type { EngineCalls, ModuleName } from "./worker";

export type EngineClient = Remote<EngineCalls>;

/** A worker of its own, for a job that may have to be stopped. It has only its module's calls. */
export function newEngine(name: ModuleName): EngineClient {
  return new Remote(
    () =>
      new Worker(
        new URL("./worker.ts", import.meta.url),
        /* @vite-ignore */ { type: "module", name },
      ),
  );
}

/** For calls of the course that are over at once. It is never stopped. */
export const courseEngine = newEngine("course");
