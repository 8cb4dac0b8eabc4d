import { Refusal } from "./refusal";
import type { Reply, Request } from "./remote";

/** The worker's side of a Remote. */
export function serve(ready: Promise<object>, port = self as unknown as MessagePort): void {
  const reply = (message: Reply) => port.postMessage(message);
  // Each call reports it.
  ready.catch(() => {});
  port.onmessage = async ({ data: { id, name, args, callbackAt } }: MessageEvent<Request>) => {
    if (callbackAt >= 0) args[callbackAt] = (event: unknown) => reply({ id, event });
    try {
      const calls = (await ready) as Record<string, (...args: unknown[]) => unknown>;
      reply({ id, result: await calls[name](...args) });
    } catch (thrown) {
      const { kind, words } = Refusal.of(thrown);
      reply({ id, refusal: { kind, words } });
    }
  };
}
