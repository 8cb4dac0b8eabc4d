import { useState } from "preact/hooks";
import { Refusal } from "../engine/refusal";

/** `attempt` does some work, or gives null and keeps the `refusal` until the next attempt. */
export function useAttempt() {
  const [refusal, setRefusal] = useState<Refusal>();
  const forget = () => setRefusal(undefined);
  async function attempt<Result>(work: () => Promise<Result>): Promise<Result | null> {
    forget();
    try {
      return await work();
    } catch (thrown) {
      setRefusal(Refusal.of(thrown));
      return null;
    }
  }
  return { refusal, attempt, forget };
}
