import type { Run, RunRequest } from "../../engine/types";

/** What a runtime knows of a run. The judge adds the time. */
export type Outcome = Omit<Run, "seconds" | "lostSeconds">;

/** Runs solutions in one language. */
export interface Runtime {
  /** Takes the solution that later runs will use. Gives the compiler's complaint, if it has one. */
  compile(source: string): string | null;
  run(request: RunRequest): Outcome | Promise<Outcome>;
  /** A run has wrecked it, and only a new worker can go on. */
  isBroken?: boolean;
}

const KEPT_ERRORS = 20_000;

/** Collects what a run writes. Past a limit it throws, which ends most programs. */
export class Streams {
  private output = "";
  private firstErrors = "";
  private lastErrors = "";
  private isFull = false;

  constructor(private readonly outputBytes: number) {}

  readonly writeOutput = (text: string): void => {
    if (!this.isFull) this.output += text;
    this.isFull = this.output.length > this.outputBytes;
    if (this.isFull) throw new Error("too much output");
  };

  readonly writeError = (text: string): void => {
    const room = KEPT_ERRORS - this.firstErrors.length;
    this.firstErrors += text.slice(0, room);
    this.lastErrors += text.slice(room);
    if (this.lastErrors.length > 2 * KEPT_ERRORS) {
      this.lastErrors = this.lastErrors.slice(-KEPT_ERRORS);
    }
  };

  outcome(status: number): Outcome {
    if (this.isFull) return { ending: "output", status, output: this.output, errors: "" };
    const errors = this.firstErrors + this.lastErrors;
    return { ending: "exited", status, output: this.output, errors };
  }
}
