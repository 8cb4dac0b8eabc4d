import { useEffect, useState } from "preact/hooks";
import { newEngine } from "../engine/client";
import { useJob } from "../ui/useJob";
import type { Question } from "./puzzle";

/** Long enough for a visitor who is typing or painting to go on. */
const PAUSE_MILLISECONDS = 120;

const engine = newEngine("tile");
const stop = () => engine.interrupt();

/** Counts the tilings, and then draws one. A new question ends the work on the last. */
export function useAnswers({ puzzle, seed }: Question, isValid: boolean) {
  const counting = useJob<string>(stop);
  const drawing = useJob<string | null>(stop);
  /** Any tiling will do, which is far cheaper than a uniform one. */
  const [isFinding, setFinding] = useState(false);
  const count = counting.result.value;
  const recount = () => {
    setFinding(false);
    return counting.start((onProgress) => engine.call("decimalCount", puzzle, onProgress));
  };

  useEffect(() => {
    counting.clear();
    drawing.clear();
    setFinding(false);
    if (!isValid) return;
    const timer = setTimeout(() => void recount(), PAUSE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [puzzle, isValid]);

  useEffect(() => {
    if (!isFinding && (counting.result.peek() ?? "0") === "0") return drawing.clear();
    const call = isFinding ? "findTiling" : "sampleTiling";
    void drawing.start((onProgress) => engine.call(call, puzzle, seed, onProgress));
  }, [count, seed, isFinding]);

  return { counting, drawing, recount, isFinding, find: () => setFinding(true) };
}

export type Answers = ReturnType<typeof useAnswers>;
