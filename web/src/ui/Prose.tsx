// Text of the course, which is written for a terminal.

import type { ComponentChildren } from "preact";
import type { Words } from "../engine/types";
import { inLanguage } from "../shell/language";
import { Verbatim } from "./Verbatim";

const ESCAPE = "\x1b";
const TINTED = new RegExp(`${ESCAPE}\\[(\\d+)m(.*?)${ESCAPE}\\[0m`, "s");
const BOLD = `${ESCAPE}[1m`;

function withCode(text: string): ComponentChildren {
  const typeset = text.replaceAll("<=", "≤").replaceAll(">=", "≥");
  return typeset.split("`").map((part, at) => (at % 2 === 1 ? <code>{part}</code> : part));
}

function withTints(text: string): ComponentChildren {
  const parts = text.split(TINTED);
  return parts.map((part, at) =>
    at % 3 === 0 ? part : at % 3 === 2 && <span class={`tint-${parts[at - 1]}`}>{part}</span>,
  );
}

/** A paragraph, in which `this` is code. */
export function Prose({ words }: { words: Words }) {
  return <p>{withCode(inLanguage(words))}</p>;
}

/** Blocks between blank lines: bold headings, indented figures, and paragraphs. */
export function Explanation({ words }: { words: Words }) {
  const blocks = inLanguage(words).trimEnd().split("\n\n");
  return (
    <div class="explanation">
      {blocks.map((block) => {
        if (block.startsWith("    ")) {
          // A table must keep its columns, but a formula that is cut off can look whole.
          return (
            <Verbatim
              text={withTints(block.replace(/^ {4}/gm, ""))}
              wraps={block.includes(" = ")}
            />
          );
        }
        return <p>{block.startsWith(BOLD) ? withTints(block) : withCode(block)}</p>;
      })}
    </div>
  );
}
