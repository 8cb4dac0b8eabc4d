import type { Words } from "./types";

/** Bad input, a job that is too large, the Stop button, or anything unforeseen. */
export type RefusalKind = "input" | "limit" | "stopped" | "fault";

export interface RefusalData {
  kind: RefusalKind;
  words: Words;
}

/** Why a call gave no result. */
export class Refusal extends Error implements RefusalData {
  constructor(
    readonly kind: RefusalKind,
    readonly words: Words,
  ) {
    super(words.en);
  }

  static of(thrown: unknown): Refusal {
    if (thrown instanceof Refusal) return thrown;
    const text = thrown instanceof Error ? thrown.message : String(thrown);
    return new Refusal("fault", { en: text, ko: text });
  }
}
