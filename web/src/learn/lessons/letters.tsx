import { useState } from "preact/hooks";
import type { Range } from "../../engine/types";
import { Choice } from "../../ui/Choice";
import { CellGrid } from "../CellGrid";
import { cutTo, inOneRow, MOST_IN_A_ROW, type FigureProps, type Lesson } from "../lesson";
import { Panel } from "../parts";
import { Difference, Totals } from "../RunningTotals";
import { say } from "../words";

interface Case {
  text: string;
  letter: string;
  range: Range;
}
type Tables = { letter: string; counts: number[] }[];

const WORD = new RegExp(`^[a-z]{1,${MOST_IN_A_ROW}}$`);

function Figure({ given, tables, answer, change }: FigureProps<Case, Tables>) {
  const { text, letter, range } = given;
  const [draft, setDraft] = useState<string>();
  const isBad = draft !== undefined && !WORD.test(draft);
  const type = (text: string) => {
    setDraft(text);
    if (WORD.test(text)) change({ text, range: cutTo(range, text.length) });
  };
  const chosen = tables.find((row) => row.letter === letter)!;
  return (
    <>
      <div class="controls">
        <label class="field">
          <span>S</span>
          <input
            type="text"
            value={draft ?? text}
            size={MOST_IN_A_ROW}
            autocapitalize="none"
            spellcheck={false}
            aria-invalid={isBad}
            onInput={({ currentTarget }) => type(currentTarget.value.toLowerCase())}
            onBlur={() => setDraft(undefined)}
          />
        </label>
        <Choice
          label={say("letter")}
          options={Object.fromEntries(tables.map((row) => [row.letter, row.letter]))}
          value={letter}
          onChange={(letter) => change({ letter })}
        />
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
          onSelect={({ columns }) => change({ range: columns })}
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
  read: ([[text], , [letter, left, right]]) => ({
    text,
    letter,
    range: { begin: Number(left), end: Number(right) + 1 },
  }),
  write: ({ text, letter, range }) => [[text], [1], [letter, range.begin, range.end - 1]],
  fits: ({ text }) => text.length <= MOST_IN_A_ROW,
  Figure,
};
