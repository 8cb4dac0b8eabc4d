import { useState } from "preact/hooks";
import { wholeIn } from "../shell/address";
import { grouped } from "../shell/language";
import { say } from "../shell/words";
import { Icon } from "./Icon";

export interface NumberProps {
  label: string;
  value: number;
  least: number;
  most: number;
  onChange: (value: number) => void;
}

/** Passes on each valid number as it is typed, and shows the limits while it holds another. */
export function NumberInput({ label, value, least, most, onChange }: NumberProps) {
  const [draft, setDraft] = useState<string>();
  const isBad = draft !== undefined && wholeIn(draft, least, most) === undefined;
  const type = (text: string) => {
    setDraft(text);
    const number = wholeIn(text, least, most);
    if (number !== undefined) onChange(number);
  };
  return (
    <span class="number">
      <input
        type="number"
        aria-label={label}
        aria-invalid={isBad}
        min={least}
        max={most}
        value={draft ?? value}
        style={{ "--digits": String(most).length }}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onBlur={() => setDraft(undefined)}
      />
      {isBad && <span role="alert">{say("between", grouped(least), grouped(most))}</span>}
    </span>
  );
}

export function NumberField(props: NumberProps) {
  return (
    <div class="field">
      <span aria-hidden="true">{props.label}</span>
      <NumberInput {...props} />
    </div>
  );
}

export function Stepper(props: NumberProps) {
  const { label, value, least, most, onChange } = props;
  const button = (by: number) => {
    const isAllowed = value + by >= least && value + by <= most;
    // A disabled button would lose the keyboard's focus.
    return (
      <button
        type="button"
        aria-label={say(by < 0 ? "less" : "more", label)}
        aria-disabled={!isAllowed}
        onClick={() => isAllowed && onChange(value + by)}
      >
        <Icon name={by < 0 ? "minus" : "plus"} />
      </button>
    );
  };
  return (
    <div class="field">
      <span aria-hidden="true">{label}</span>
      <span class="stepper">
        {button(-1)}
        <NumberInput {...props} />
        {button(1)}
      </span>
    </div>
  );
}
