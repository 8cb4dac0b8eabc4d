import { useEffect, useState } from "preact/hooks";
import { Refusal } from "../engine/refusal";

export interface Answer<Value> {
  /** The last that was given, which outlasts a refusal. */
  value?: Value;
  refusal?: Refusal;
}

/** Asks again whenever `inputs` change, and ignores the answers to earlier questions. */
export function useAnswer<Value>(ask: () => Promise<Value>, inputs: unknown[]): Answer<Value> {
  const [answer, setAnswer] = useState<Answer<Value>>({});
  useEffect(() => {
    let isWanted = true;
    ask().then(
      (value) => isWanted && setAnswer({ value }),
      (thrown) => isWanted && setAnswer(({ value }) => ({ value, refusal: Refusal.of(thrown) })),
    );
    return () => void (isWanted = false);
  }, inputs);
  return answer;
}
