import { useId } from "preact/hooks";

interface Props<Value extends string> {
  label: string;
  /** The name of each value. */
  options: Record<Value, string>;
  value: Value;
  onChange: (value: Value) => void;
}

/** A row of radio buttons. */
export function Choice<Value extends string>({ label, options, value, onChange }: Props<Value>) {
  const group = useId();
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      {(Object.keys(options) as Value[]).map((option) => (
        <label key={option}>
          <input
            type="radio"
            name={group}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          <span>{options[option]}</span>
        </label>
      ))}
    </div>
  );
}
