import type { ComponentChildren } from "preact";
import type { Refusal } from "../engine/refusal";
import { badParam } from "../shell/address";
import { inLanguage, language } from "../shell/language";
import { say } from "../shell/words";
import { useAnswer } from "./useAnswer";
import { Verbatim } from "./Verbatim";

export function Notice({ tone, children }: { tone?: "bad"; children: ComponentChildren }) {
  return (
    <div class={`notice ${tone ?? ""}`} role={tone === "bad" ? "alert" : "status"}>
      {children}
    </div>
  );
}

/** What an engine has said in English, in the page's language. */
export function EngineMessage({ text }: { text: string }) {
  const isKorean = language.value === "ko";
  const { value, refusal } = useAnswer(
    async () => (isKorean ? import("../engine/korean") : null),
    [isKorean],
  );
  // A screen reader would read out the English that showed meanwhile.
  if (isKorean && !value && !refusal) return null;
  const korean = isKorean ? value?.inKorean(text) : undefined;
  return <p lang={korean ? undefined : "en"}>{korean ?? text}</p>;
}

export function BadParam({ name }: { name: string }) {
  return <Refused refusal={badParam(name)} lead={say("badLink")} />;
}

interface RefusedProps {
  refusal?: Refusal | null;
  /** What was wrong with the input. */
  lead?: string;
  /** For a job that is too large: which part is, and the command that would do it. */
  tooLarge?: string;
  advice?: string;
  command?: string;
  /** After a failed download. By default it reloads the page. */
  onRetry?: () => void;
}

export function Refused({ refusal, lead, tooLarge, advice, command, onRetry }: RefusedProps) {
  if (!refusal) return null;
  const { kind, words } = refusal;
  if (kind === "stopped") return <Notice>{inLanguage(words)}</Notice>;
  const headings = { input: lead, limit: tooLarge ?? say("tooLarge"), fault: say("fault") };
  const heading = kind !== "network" && headings[kind];
  return (
    <Notice tone="bad">
      {heading && <strong>{heading}</strong>}
      {words.ko === words.en ? <EngineMessage text={words.en} /> : <p>{inLanguage(words)}</p>}
      {kind === "limit" && command && (
        <>
          <p>{advice ?? say("useCommand")}</p>
          <Verbatim text={command} wraps />
        </>
      )}
      {kind === "network" && (
        <button onClick={onRetry ?? (() => location.reload())}>{say("retry")}</button>
      )}
    </Notice>
  );
}
