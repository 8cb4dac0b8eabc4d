// Calls to the functions of a worker. One argument of a call may be a callback.

import { signal } from "@preact/signals";
import { NOT_FETCHED, Refusal, STOPPED, type RefusalData } from "./refusal";

export interface Request {
  id: number;
  name: string;
  args: unknown[];
  /** Which argument is the callback; -1 for none. */
  callbackAt: number;
}

export type Reply = { id: number } & (
  { result: unknown } | { event: unknown } | { refusal: RefusalData }
);

interface Waiting {
  resolve(result: unknown): void;
  reject(refusal: Refusal): void;
  callback?: (event: unknown) => void;
}

type Arguments<Call> = Call extends (...args: infer List) => unknown ? List : never;
type Result<Call> = Call extends (...args: never[]) => infer Value ? Awaited<Value> : never;

export interface WorkerLike {
  postMessage(request: Request): void;
  terminate(): void;
  onmessage: ((event: MessageEvent<Reply>) => void) | null;
  onerror: ((event: ErrorEvent) => void) | null;
}

const SLOW_MILLISECONDS = 1500;

/** The page's side. The worker starts when it is first called, and again after `stop`. */
export class Remote<Calls> {
  /** Whether a call has long been waiting for any reply. */
  readonly isSlow = signal(false);
  private slowTimer = 0;
  private worker?: WorkerLike;
  private readonly waiting = new Map<number, Waiting>();
  private lastId = 0;

  constructor(private readonly start: () => WorkerLike) {}

  /** Rejects with a Refusal. Calls are started in the order in which they are made. */
  call<Name extends keyof Calls & string>(
    name: Name,
    ...args: Arguments<Calls[Name]>
  ): Promise<Result<Calls[Name]>> {
    const id = ++this.lastId;
    const callbackAt = args.findIndex((arg) => typeof arg === "function");
    const callback = args[callbackAt] as Waiting["callback"];
    const sent = args.map((arg, at) => (at === callbackAt ? null : arg));
    return new Promise((resolve, reject) => {
      this.running().postMessage({ id, name, args: sent, callbackAt } satisfies Request);
      this.waiting.set(id, { resolve, reject, callback });
      if (this.waiting.size === 1) this.restartClock();
    });
  }

  /** Ends the worker if it is at work, whatever it is doing. */
  interrupt(): void {
    if (this.waiting.size > 0) this.stop();
  }

  stop(refusal = STOPPED): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const call of this.waiting.values()) call.reject(refusal);
    this.waiting.clear();
    this.restartClock();
  }

  private restartClock(): void {
    clearTimeout(this.slowTimer);
    this.isSlow.value = false;
    if (this.waiting.size === 0) return;
    this.slowTimer = window.setTimeout(() => (this.isSlow.value = true), SLOW_MILLISECONDS);
  }

  private running(): WorkerLike {
    if (this.worker) return this.worker;
    this.worker = this.start();
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => this.receive(data);
    this.worker.onerror = (event) =>
      this.stop(event.message ? Refusal.of(event.message) : NOT_FETCHED);
    return this.worker;
  }

  private receive(reply: Reply): void {
    const call = this.waiting.get(reply.id);
    if (!call) return;
    if ("event" in reply) return call.callback?.(reply.event);
    if ("result" in reply) {
      call.resolve(reply.result);
    } else {
      const refusal = new Refusal(reply.refusal.kind, reply.refusal.words);
      // The worker's memory cannot be trusted, or its module never came.
      if (refusal.kind === "fault" || refusal.kind === "network") return this.stop(refusal);
      call.reject(refusal);
    }
    this.waiting.delete(reply.id);
    this.restartClock();
  }
}
