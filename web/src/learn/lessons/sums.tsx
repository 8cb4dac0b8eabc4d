import type { Range } from "../../engine/types";
import { tabulate } from "../../ui/lists";
import { Stepper } from "../../ui/NumberField";
import { cutTo, inOneRow, MOST_IN_A_ROW, numbersIn, randomWhole } from "../lesson";
import type { FigureProps, Lesson } from "../lesson";
import { Numbers, Panel, ShuffleButton, useEditing, useFilling } from "../parts";
import { Difference, NextTotal, Staircase, Totals } from "../RunningTotals";
import { say } from "../words";

interface Case {
  values: number[];
  range: Range;
}
interface Tables {
  totals: number[];
}

function Figure({ given, tables: { totals }, answer, change }: FigureProps<Case, Tables>) {
  const { values } = given;
  const [isEditing, mode] = useEditing(say("selectRange"), say("editNumbers"));
  const { at, control, finish } = useFilling(values.length);
  const range = at === null ? given.range : { begin: at, end: at + 1 };
  const resize = (count: number) =>
    change({
      values: tabulate(count, (at) => values[at] ?? randomWhole(1, 9)),
      range: cutTo(given.range, count),
    });
  return (
    <>
      <div class="controls">
        {mode}
        <Stepper label="N" value={values.length} least={2} most={MOST_IN_A_ROW} onChange={resize} />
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
          onSelect={({ columns }) => (finish(), change({ range: columns }))}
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
  read([, values, query]) {
    const [first, last] = numbersIn(query);
    return { values: numbersIn(values), range: { begin: first - 1, end: last } };
  },
  write: ({ values, range }) => [[values.length, 1], values, [range.begin + 1, range.end]],
  fits: ({ values }) => values.length <= MOST_IN_A_ROW,
  Figure,
};
