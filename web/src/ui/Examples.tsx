import { useState } from "preact/hooks";
import { say } from "../shell/words";

interface Props<Name> {
  names: Name[];
  titleOf: (name: Name) => string;
  onPick: (name: Name) => unknown;
}

/** It shows the pick only while it has the focus, so the arrow keys can go down the list. */
export function Examples<Name extends string>({ names, titleOf, onPick }: Props<Name>) {
  const [picked, setPicked] = useState("");
  return (
    <select
      aria-label={say("examples")}
      value={picked}
      onChange={({ currentTarget: { value } }) => (setPicked(value), onPick(value as Name))}
      onBlur={() => setPicked("")}
    >
      <option value="" disabled>
        {say("pickExample")}
      </option>
      {names.map((name) => (
        <option value={name}>{titleOf(name)}</option>
      ))}
    </select>
  );
}
