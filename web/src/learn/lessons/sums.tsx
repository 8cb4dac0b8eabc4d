import type { Range } from "../../engine/types";
import { Stepper } from "../../ui/NumberField";
import { cutTo, inOneRow, MOST_IN_A_ROW, numbersIn, randomWhole } from "../lesson";
import type { FigureProps, Lesson } from "../lesson";
import { Numbers, Panel, QueryPicker, ShuffleButton, useEditing, useFilling } from "../parts";
import { Difference, NextTotal, Staircase, Totals } from "../RunningTotals";
import { say } from "../words";

interface Case {
  values: number[];
  ranges: Range[];
}
interface Tables {
  totals: number[];
}

function Figure(props: FigureProps<Case, Tables>) {
  const { given, tables, answer, change, resized, focus } = props;
  const { values, ranges } = given;
  const { totals } = tables;
  const [isEditing, mode] = useEditing(say("selectRange"), say("editNumbers"));
  const { at, control, finish } = useFilling(values.length);
  const range = at === null ? ranges[focus.row] : { begin: at, end: at + 1 };
  const resize = (count: number) =>
    change({
      values: resized([values], 1, count, () => randomWhole(1, 9))[0],
      ranges: ranges.map((range) => cutTo(range, count)),
    });
  return (
    <>
      <div class="controls">
        {mode}
        <Stepper label="N" value={values.length} least={2} most={MOST_IN_A_ROW} onChange={resize} />
        <QueryPicker {...props} count={ranges.length} />
        <ShuffleButton onClick={() => change({ values: values.map(() => randomWhole(1, 9)) })} />
      </div>
      <Panel across={totals.length}>
        <h3>{say("numbers")}</h3>
        <Numbers
          label={say("numbers")}
          values={[values]}
          limits={[1, 1000]}
          isEditing={isEditing}
          area={inOneRow(range)}
          onEdit={([values]) => change({ values })}
          onSelect={({ columns }) => (
            finish(),
            change({ ranges: ranges.with(focus.row, columns) })
          )}
        />
        <Staircase totals={totals} range={range} />
        <Totals label={say("totals")} totals={totals} range={range} filling={at} />
        <h3>{say("totals")}</h3>
      </Panel>
      {at === null ? (
        <Difference totals={totals} range={range} value={answer} />
      ) : (
        <NextTotal totals={totals} values={values} at={at} />
      )}
      {control}
    </>
  );
}

export const sums: Lesson<Case, Tables> = {
  start: "8 1\n3 1 4 1 5 9 2 6\n3 6\n",
  read: ([, values, ...queries]) => ({
    values: numbersIn(values),
    ranges: queries.map(numbersIn).map(([first, last]) => ({ begin: first - 1, end: last })),
  }),
  write: ({ values, ranges }) => [
    [values.length, ranges.length],
    values,
    ...ranges.map(({ begin, end }) => [begin + 1, end]),
  ],
  room: "rowRoom",
  queriesIn: ({ ranges }) => ranges.length,
  fits: ({ values }) => values.length <= MOST_IN_A_ROW,
  Figure,
};
