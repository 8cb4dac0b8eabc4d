import { useState } from "preact/hooks";
import type { Range } from "../../engine/types";
import { Choice } from "../../ui/Choice";
import { useField } from "../../ui/useField";
import { CellGrid } from "../CellGrid";
import { cutTo, inOneRow, MOST_IN_A_ROW, type FigureProps, type Lesson } from "../lesson";
import { Panel, QueryPicker } from "../parts";
import { Difference, Totals } from "../RunningTotals";
import { say } from "../words";

interface Query {
  letter: string;
  range: Range;
}
interface Case {
  text: string;
  queries: Query[];
}
type Tables = { letter: string; counts: number[] }[];

const WORD = new RegExp(`^[a-z]{1,${MOST_IN_A_ROW}}$`);

function Figure(props: FigureProps<Case, Tables>) {
  const { given, tables, answer, change, focus } = props;
  const { text, queries } = given;
  const { letter, range } = queries[focus.row];
  const ask = (changes: Partial<Query>) =>
    change({ queries: queries.with(focus.row, { letter, range, ...changes }) });
  const [isBad, setBad] = useState(false);
  const field = useField(text, (typed) => {
    const text = typed.trim().toLowerCase();
    setBad(!WORD.test(text));
    if (!WORD.test(text)) return false;
    change({
      text,
      queries: queries.map((one) => ({ ...one, range: cutTo(one.range, text.length) })),
    });
    return true;
  });
  const chosen = tables.find((row) => row.letter === letter)!;
  return (
    <>
      <div class="controls">
        <label class="field">
          <span>S</span>
          <input
            {...field}
            type="text"
            size={MOST_IN_A_ROW}
            aria-invalid={isBad && field.value !== text}
          />
        </label>
        <Choice
          label={say("letter")}
          options={Object.fromEntries(tables.map((row) => [row.letter, row.letter]))}
          value={letter}
          onChange={(letter) => ask({ letter })}
        />
        <QueryPicker {...props} count={queries.length} />
        {isBad && <span role="alert">{say("onlyLetters", MOST_IN_A_ROW)}</span>}
      </div>
      <Panel title={say("text")} across={text.length + 2}>
        <CellGrid
          label={say("text")}
          rows={1}
          columns={text.length}
          first={0}
          area={inOneRow(range)}
          look={(_, at) => ({ content: text[at], tone: text[at] === letter ? "solid" : "" })}
          onSelect={({ columns }) => ask({ range: columns })}
        />
        <h3>{say("runningCounts")}</h3>
        {tables.map((row) => (
          <div key={row.letter} class={`letter-row ${row === chosen ? "chosen" : ""}`}>
            <span aria-hidden="true">{row.letter}</span>
            <Totals
              label={say("countsOf", row.letter)}
              totals={row.counts}
              range={row === chosen ? range : undefined}
            />
          </div>
        ))}
      </Panel>
      <Difference totals={chosen.counts} range={range} value={answer} name={say("times", letter)} />
    </>
  );
}

export const letters: Lesson<Case, Tables> = {
  start: "mississippi\n1\ns 3 8\n",
  read: ([[text], , ...queries]) => ({
    text,
    queries: queries.map(([letter, left, right]) => ({
      letter,
      range: { begin: Number(left), end: Number(right) + 1 },
    })),
  }),
  write: ({ text, queries }) => [
    [text],
    [queries.length],
    ...queries.map(({ letter, range }) => [letter, range.begin, range.end - 1]),
  ],
  room: "rowRoom",
  queriesIn: ({ queries }) => queries.length,
  fits: ({ text }) => text.length <= MOST_IN_A_ROW,
  Figure,
};
