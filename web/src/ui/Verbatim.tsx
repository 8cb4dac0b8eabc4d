import type { ComponentChildren } from "preact";

interface Props {
  text: ComponentChildren;
  wraps?: boolean;
}

/** It takes the focus, so that a keyboard can scroll it. */
export function Verbatim({ text, wraps }: Props) {
  return (
    <pre class={wraps ? "wraps" : undefined} tabIndex={0}>
      {text}
    </pre>
  );
}
