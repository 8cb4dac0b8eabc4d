import type { Range } from "../../engine/types";
import { clamp } from "../../ui/lists";
import { Stepper } from "../../ui/NumberField";
import { CellGrid } from "../CellGrid";
import { inOneRow, MOST_IN_A_ROW, numbersIn, randomWhole } from "../lesson";
import type { FigureProps, Lesson } from "../lesson";
import { Numbers, Panel, ShuffleButton } from "../parts";
import { Difference, Totals } from "../RunningTotals";
import { say } from "../words";

interface Case {
  values: number[];
  modulus: number;
}
interface Tables {
  totals: number[];
  remainders: number[];
  /** These two are by remainder. */
  counts: number[];
  pairs: number[];
  ranges: (Range & { sum: number })[];
}

const MOST_MODULUS = 9;

/** An arc for each pair of totals that leave the same remainder. */
function Arcs({ tables: { totals, ranges }, chosen }: { tables: Tables; chosen?: Range }) {
  const arc = (range: Range) => {
    const span = range.end - range.begin;
    const depth = 0.25 + (1.1 * span) / totals.length;
    return `M${range.begin + 0.5} 0a${span / 2} ${depth} 0 0 0 ${span} 0`;
  };
  return (
    <svg class="arcs" viewBox={`0 0 ${totals.length} 1.4`} aria-hidden="true">
      {ranges.map((range) => (
        <path class={range === chosen ? "chosen" : undefined} d={arc(range)} />
      ))}
    </svg>
  );
}

function Pairs({ tables: { counts, pairs }, answer }: { tables: Tables; answer: string }) {
  const row = (heading: string, cells: (string | number)[], last = "") => (
    <tr>
      <th scope="row">{heading}</th>
      {cells.map((cell) => (
        <td>{cell}</td>
      ))}
      <td class="total">{last}</td>
    </tr>
  );
  return (
    <table class="tally">
      <tbody>
        {row(say("remainder"), [...counts.keys()])}
        {row(say("totalsWithIt"), counts)}
        {row(say("pairs"), pairs, `= ${answer}`)}
      </tbody>
    </table>
  );
}

function Figure(props: FigureProps<Case, Tables>) {
  const { given, tables, answer, change, resized, focus, setFocus } = props;
  const { values, modulus } = given;
  const { totals, remainders, ranges } = tables;
  const at = clamp(focus.column, 0, ranges.length - 1);
  const range = ranges.at(at);
  return (
    <>
      <div class="controls">
        <Stepper
          label="N"
          value={values.length}
          least={1}
          most={MOST_IN_A_ROW}
          onChange={(n) => change({ values: resized([values], 1, n, () => randomWhole(0, 9))[0] })}
        />
        <Stepper
          label="M"
          value={modulus}
          least={2}
          most={MOST_MODULUS}
          onChange={(modulus) => change({ modulus })}
        />
        {range && (
          <Stepper
            label={say("pair")}
            value={at + 1}
            least={1}
            most={ranges.length}
            onChange={(pair) => setFocus({ row: 0, column: pair - 1 })}
          />
        )}
        <ShuffleButton onClick={() => change({ values: values.map(() => randomWhole(0, 9)) })} />
      </div>
      <Panel title={say("numbers")} across={totals.length}>
        <Numbers
          label={say("numbers")}
          values={[values]}
          limits={[0, 999]}
          isEditing
          area={range && inOneRow(range)}
          onEdit={([values]) => change({ values })}
        />
        <h3>{say("totals")}</h3>
        <Totals label={say("totals")} totals={totals} range={range} />
        <h3>{say("remainders", modulus)}</h3>
        <CellGrid
          label={say("remainders", modulus)}
          rows={1}
          columns={totals.length}
          first={0}
          look={(_, at) => ({
            content: remainders[at],
            tone: at === range?.begin || at === range?.end ? "solid" : "",
          })}
        />
        <Arcs tables={tables} chosen={range} />
      </Panel>
      {range && (
        <Difference
          totals={totals}
          range={range}
          value={range.sum}
          name={say("multiple", modulus)}
        />
      )}
      <Pairs tables={tables} answer={answer} />
    </>
  );
}

export const remainders: Lesson<Case, Tables> = {
  start: "8 4\n3 1 4 2 6 5 2 7\n",
  startFocus: { row: 0, column: 3 },
  read: ([[, modulus], values]) => ({ values: numbersIn(values), modulus: Number(modulus) }),
  write: ({ values, modulus }) => [[values.length, modulus], values],
  room: "remaindersRoom",
  fits: ({ values, modulus }) => values.length <= MOST_IN_A_ROW && modulus <= MOST_MODULUS,
  Figure,
};
