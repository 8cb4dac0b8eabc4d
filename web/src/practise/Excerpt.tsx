// A text that may be vast, shown around the place that matters.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Failure } from "../engine/types";
import { ShownText } from "../ui/Labelled";
import { say } from "./words";

const LINES_AROUND = 100;
const COLUMNS_AROUND = 500;
/** A longer word is a row of cells, of which only one is marked. */
const LONGEST_NUMBER = 21;

type Place = NonNullable<Failure["difference"]>;

/** From `reach` before `at` to as many after it, and whether there is more at each end. */
function around<Items extends string | string[]>(items: Items, at: number, reach: number) {
  const begin = Math.max(at - reach, 0);
  const part = items.slice(begin, at + reach) as Items;
  return { part, at: at - begin, before: begin > 0, after: at + reach < items.length };
}

/** What comes before the word or the cell at `place`, that itself, and what follows. */
function partsOf(text: string, place: Place): [string, string, string] {
  const all = text.replace(/\n$/, "").split("\n");
  const rows = around(all, place.line, LINES_AROUND);
  const lines = rows.part.map((line) => {
    const { part, before, after } = around(line, place.column, COLUMNS_AROUND);
    return `${before ? "…" : ""}${part}${after ? "…" : ""}`;
  });
  const line = lines[rows.at] ?? "";
  const column = place.column > COLUMNS_AROUND ? COLUMNS_AROUND + 1 : place.column;
  let begin = column - /\S*$/.exec(line.slice(0, column))![0].length;
  let end = column + /^\S*/.exec(line.slice(column))![0].length;
  const isNumber = end - begin <= LONGEST_NUMBER && /\d/.test(line.slice(begin, end));
  if (!isNumber) [begin, end] = [column, column + 1];
  return [
    [...(rows.before ? ["⋮"] : []), ...lines.slice(0, rows.at), line.slice(0, begin)].join("\n"),
    line.slice(begin, end),
    [line.slice(end), ...lines.slice(rows.at + 1), ...(rows.after ? ["⋮"] : [])].join("\n"),
  ];
}

interface Props {
  label: string;
  text: string;
  /** Is marked, and scrolled into view. */
  place?: Place | null;
  wraps?: boolean;
}

export function Excerpt({ label, text, place, wraps }: Props) {
  const mark = useRef<HTMLElement>(null);
  const parts = useMemo(() => partsOf(text, place ?? { line: 0, column: 0 }), [text, place]);
  useLayoutEffect(() => {
    const box = mark.current?.parentElement;
    if (!box || !mark.current) return;
    const { offsetLeft, offsetTop } = mark.current;
    box.scrollTo(offsetLeft - box.clientWidth / 2, offsetTop - box.clientHeight / 2);
  }, [parts]);
  if (!text.trim()) return <ShownText label={label} text={say("nothing")} />;
  const [before, marked, after] = parts;
  return (
    <ShownText
      {...{ label, wraps }}
      text={place ? [before, <mark ref={mark}>{marked}</mark>, after] : parts.join("")}
    />
  );
}
