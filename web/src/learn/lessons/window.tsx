import { clamp } from "../../ui/lists";
import { Stepper } from "../../ui/NumberField";
import { CellGrid } from "../CellGrid";
import { inOneRow, MOST_IN_A_ROW, numbersIn, randomWhole, shown } from "../lesson";
import type { FigureProps, Lesson } from "../lesson";
import { Numbers, Panel, ShuffleButton, useEditing } from "../parts";
import { Difference, Staircase, Totals } from "../RunningTotals";
import { say } from "../words";

interface Case {
  values: number[];
  width: number;
}
interface Tables {
  totals: number[];
  /** The sum of the window that begins at each place. */
  windows: number[];
  best: number;
}

function Figure(props: FigureProps<Case, Tables>) {
  const { given, tables, answer, change, resized, focus, setFocus } = props;
  const { values, width } = given;
  const { totals, windows, best } = tables;
  const [isEditing, mode] = useEditing(say("slideWindow"), say("editNumbers"));
  const begin = clamp(focus.column, 0, windows.length - 1);
  const range = { begin, end: begin + width };
  const resize = (count: number) =>
    change({
      values: resized([values], 1, count, () => randomWhole(-9, 9))[0],
      width: Math.min(width, count),
    });
  return (
    <>
      <div class="controls">
        {mode}
        <Stepper label="N" value={values.length} least={2} most={MOST_IN_A_ROW} onChange={resize} />
        <Stepper
          label="K"
          value={width}
          least={1}
          most={values.length}
          onChange={(width) => change({ width })}
        />
        <ShuffleButton onClick={() => change({ values: values.map(() => randomWhole(-9, 9)) })} />
      </div>
      <Panel across={totals.length}>
        <h3>{say("numbers")}</h3>
        <Numbers
          label={say("numbers")}
          values={[values]}
          limits={[-100, 100]}
          isEditing={isEditing}
          area={inOneRow(range)}
          onEdit={([values]) => change({ values })}
          onPoint={setFocus}
        />
        <Staircase totals={totals} range={range} />
        <Totals label={say("totals")} totals={totals} range={range} />
        <h3>{say("totals")}</h3>
      </Panel>
      <Difference totals={totals} range={range} value={windows[begin]} name={`W[${range.end}]`} />
      <Panel title={say("windowSums")} across={totals.length}>
        <CellGrid
          label={say("windowSums")}
          rows={1}
          columns={windows.length}
          first={width}
          area={inOneRow({ begin, end: begin + 1 })}
          look={(_, at) => ({ content: shown(windows[at]), tone: at === best ? "best" : "" })}
          onPoint={setFocus}
        />
      </Panel>
      <p class="conclusion">{say("bestWindow", shown(Number(answer)), best + width)}</p>
    </>
  );
}

export const window: Lesson<Case, Tables> = {
  start: "9 3\n2 -5 4 -1 6 -7 3 5 -2\n",
  startFocus: { row: 0, column: 2 },
  read: ([[, width], values]) => ({ values: numbersIn(values), width: Number(width) }),
  write: ({ values, width }) => [[values.length, width], values],
  room: "rowRoom",
  fits: ({ values }) => values.length <= MOST_IN_A_ROW,
  Figure,
};
