import type { Words } from "./types";

/** Bad input, a job that is too large, the Stop button, a failed download, or anything unforeseen. */
export type RefusalKind = "input" | "limit" | "stopped" | "network" | "fault";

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

export const NOT_FETCHED = new Refusal("network", {
  en: "A part of the page could not be downloaded. Check the connection.",
  ko: "페이지의 일부를 내려받지 못했습니다. 인터넷 연결을 확인하세요.",
});

export const STOPPED = new Refusal("stopped", { en: "Stopped.", ko: "중지했습니다." });

export function notFetched(): never {
  throw NOT_FETCHED;
}
