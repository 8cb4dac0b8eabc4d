import type { ComponentChildren } from "preact";
import type { Refusal } from "../engine/refusal";
import { badParam } from "../shell/address";
import { inLanguage } from "../shell/language";
import { say } from "../shell/words";
import { Verbatim } from "./Verbatim";

export function Notice({ tone, children }: { tone?: "bad"; children: ComponentChildren }) {
  return (
    <div class={`notice ${tone ?? ""}`} role={tone === "bad" ? "alert" : "status"}>
      {children}
    </div>
  );
}

export function BadParam({ name }: { name: string }) {
  return <Refused refusal={badParam(name)} lead={say("badLink")} />;
}

interface RefusedProps {
  refusal?: Refusal | null;
  /** What was wrong with the input. The engines give the details only in English. */
  lead?: string;
  /** What would do a job that is too large. */
  command?: string;
  children?: ComponentChildren;
}

export function Refused({ refusal, lead, command, children }: RefusedProps) {
  if (!refusal) return null;
  const { kind, words } = refusal;
  if (kind === "stopped") return <Notice>{inLanguage(words)}</Notice>;
  const heading = kind === "input" ? lead : say(kind === "limit" ? "tooLarge" : "fault");
  return (
    <Notice tone="bad">
      {heading && <strong>{heading}</strong>}
      <p lang={words.ko === words.en ? "en" : undefined}>{inLanguage(words)}</p>
      {kind === "limit" && command && (
        <>
          <p>{say("useCommand")}</p>
          <Verbatim text={command} wraps />
          {children}
        </>
      )}
    </Notice>
  );
}
