import { batch, signal } from "@preact/signals";
import { Refusal } from "./refusal";
import type { OnProgress, Progress } from "./types";

/** A long piece of work, as a page shows it. Starting it again abandons the last run. */
export class Job<Result> {
  readonly running = signal(false);
  readonly progress = signal<Progress | null>(null);
  readonly result = signal<Result | null>(null);
  /** As `result`, but it stays while the job runs again. */
  readonly shown = signal<Result | null>(null);
  readonly refusal = signal<Refusal | null>(null);
  private turn = 0;

  /** `stop` must make the work under way reject. */
  constructor(readonly stop: () => void) {}

  /** Gives the result, or null if there is none. */
  async start(work: (onProgress: OnProgress) => Promise<Result>): Promise<Result | null> {
    const shown = this.shown.peek();
    this.clear();
    const turn = this.turn;
    this.shown.value = shown;
    this.running.value = true;
    try {
      const result = await work((progress) => (this.progress.value = progress));
      if (turn === this.turn) this.result.value = result;
    } catch (thrown) {
      if (turn === this.turn) this.refusal.value = Refusal.of(thrown);
    }
    if (turn !== this.turn) return null;
    this.shown.value = this.result.peek();
    this.running.value = false;
    return this.result.peek();
  }

  clear(): void {
    ++this.turn;
    if (this.running.peek()) this.stop();
    batch(() => {
      this.running.value = false;
      this.progress.value = this.result.value = this.shown.value = this.refusal.value = null;
    });
  }
}
