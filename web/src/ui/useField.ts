import type { TargetedEvent, TargetedKeyboardEvent } from "preact";
import { useRef, useState } from "preact/hooks";

/**
 * The props of an input that applies on Enter or on leaving, and never while it is half typed.
 * `commit` tells whether it took the text. A refused text stays until the field is left.
 */
export function useField(value: string, commit: (text: string) => boolean | Promise<boolean>) {
  const [draft, setDraft] = useState<string>();
  const latest = useRef<{ text: string; isTaken?: boolean | Promise<boolean> }>(undefined);
  const drop = () => setDraft((latest.current = undefined));
  const finish = async (isLeaving: boolean) => {
    const typed = latest.current;
    if (!typed) return;
    const isTaken = await (typed.isTaken ??= commit(typed.text));
    if (latest.current === typed && (isTaken || isLeaving)) drop();
  };
  return {
    value: draft ?? value,
    spellcheck: false,
    autocapitalize: "none" as const,
    autocomplete: "off",
    onInput({ currentTarget: { value: text } }: TargetedEvent<HTMLInputElement>) {
      latest.current = { text };
      setDraft(text);
    },
    // This is also how the arrow keys of a number, and a pick from a list, commit.
    onChange: () => void finish(false),
    onBlur: () => void finish(true),
    onKeyDown({ key, isComposing }: TargetedKeyboardEvent<HTMLInputElement>) {
      // While Korean is composed, these keys belong to the syllable.
      if (isComposing) return;
      if (key === "Enter") void finish(false);
      if (key === "Escape") drop();
    },
  };
}
