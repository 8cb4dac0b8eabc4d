import type { Run, RunRequest } from "../../engine/types";

/** What a runtime knows of a run. The judge adds the time. */
export type Outcome = Omit<Run, "seconds" | "pace" | "lostSeconds">;

/** The exit status of a run that needs something which a browser lacks. */
export const UNSUPPORTED = -1;

/** Runs solutions in one language. */
export interface Runtime {
  /** Takes the solution that later runs will use. Gives the compiler's complaint, if it has one. */
  compile(source: string): string | null;
  run(request: RunRequest, streams: Streams): Outcome | Promise<Outcome>;
  /** A run has wrecked it, and only a new worker can judge again. */
  isBroken?: boolean;
}

export interface Writing {
  stream: "output" | "errors";
  text: string;
}

const KEPT_ERRORS = 20_000;
const MOST_ANNOUNCED = 100;

/** Collects what a run writes. Past a limit it throws, which ends most programs. */
export class Streams {
  private output = "";
  private firstErrors = "";
  private lastErrors = "";
  private isFull = false;

  private announced = 0;
  private isAnnouncedAhead = false;

  /** `onWriting` hears of the first few writes at once, since an endless run never hands in. */
  constructor(
    private readonly outputBytes: number,
    private readonly onWriting: (writing: Writing) => void = () => {},
  ) {}

  /** Announces output that will wait in a buffer of the runtime. False once no more is wanted. */
  readonly announceAhead = (text: string): boolean => {
    this.isAnnouncedAhead = true;
    return this.announce("output", text);
  };

  private announce(stream: Writing["stream"], text: string): boolean {
    if (++this.announced > MOST_ANNOUNCED) return false;
    this.onWriting({ stream, text: text.slice(0, KEPT_ERRORS) });
    return true;
  }

  readonly writeOutput = (text: string): void => {
    if (!this.isAnnouncedAhead) this.announce("output", text);
    if (!this.isFull) this.output += text;
    this.isFull = this.output.length > this.outputBytes;
    if (this.isFull) throw new Error("too much output");
  };

  readonly writeError = (text: string): void => {
    this.announce("errors", text);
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
    return {
      ending: status === UNSUPPORTED ? "unsupported" : "exited",
      status,
      output: this.output,
      errors,
    };
  }
}
