import type { ComponentProps, TextareaHTMLAttributes } from "preact";
import { Verbatim } from "./Verbatim";

export function ShownText({
  label,
  ...shown
}: { label: string } & ComponentProps<typeof Verbatim>) {
  return (
    <div class="labelled" role="group" aria-label={label}>
      <span aria-hidden="true">{label}</span>
      <Verbatim {...shown} />
    </div>
  );
}

interface Props extends Pick<TextareaHTMLAttributes, "rows" | "placeholder"> {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function TypedText({ label, onChange, ...rest }: Props) {
  return (
    <label class="labelled">
      <span>{label}</span>
      <textarea
        {...rest}
        spellcheck={false}
        autocapitalize="none"
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}
