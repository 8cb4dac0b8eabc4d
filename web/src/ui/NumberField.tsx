import { useEffect, useState } from "preact/hooks";
import { wholeIn } from "../shell/address";
import { grouped } from "../shell/language";
import { say } from "../shell/words";
import { Icon } from "./Icon";
import { useField } from "./useField";

export interface NumberProps {
  label: string;
  value: number;
  least: number;
  most: number;
  onChange: (value: number) => void;
}

const REASON_MILLISECONDS = 5000;

/** Passes on a valid number when it is committed. For any other it gives the limits. */
export function NumberInput({ label, value, least, most, onChange }: NumberProps) {
  const [refused, setRefused] = useState<{ text: string }>();
  const field = useField(String(value), (text) => {
    const number = wholeIn(text, least, most);
    setRefused(number === undefined ? { text } : undefined);
    if (number !== undefined && number !== value) onChange(number);
    return number !== undefined;
  });
  useEffect(() => {
    const timer = refused && setTimeout(() => setRefused(undefined), REASON_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [refused]);
  return (
    <span class="number">
      <input
        {...field}
        type="number"
        aria-label={label}
        aria-invalid={refused?.text === field.value}
        min={least}
        max={most}
        style={{ "--digits": String(most).length, "--typed": field.value.length || 1 }}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      {refused && (
        <span role="alert" ref={(bubble) => keepOnScreen(bubble)}>
          {say("between", grouped(least), grouped(most))}
        </span>
      )}
    </span>
  );
}

/** Is called at each render, since the field may have moved. */
function keepOnScreen(bubble: HTMLElement | null): void {
  if (!bubble) return;
  bubble.style.marginLeft = "";
  const { left, right } = bubble.getBoundingClientRect();
  const room = document.documentElement.clientWidth;
  bubble.style.marginLeft = `${Math.max(8 - left, 0) + Math.min(room - 8 - right, 0)}px`;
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
