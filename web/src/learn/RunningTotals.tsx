// One dimension: a row of values, with a total on each line between two of them.

import type { Range } from "../engine/types";
import { tabulate } from "../ui/lists";
import { CellGrid } from "./CellGrid";
import { inOneRow, shown } from "./lesson";
import { Equation } from "./parts";
import { say } from "./words";

const upTo = (end: number) => inOneRow({ begin: 0, end });

/** Each value as a step, which starts from the total so far. */
export function Staircase({ totals, range }: { totals: number[]; range: Range }) {
  const count = totals.length - 1;
  const [low, high] = [Math.min(...totals), Math.max(...totals)];
  const y = (total: number) => `${96 - (92 * (total - low)) / (high - low || 1)}%`;
  const x = (at: number) => `${(100 * (at + 0.5)) / (count + 1)}%`;
  const level = (at: number, tone: string) => (
    <g class={tone}>
      <line x1={x(at)} x2={x(at)} y1={y(totals[at])} y2="100%" />
      <line x1={x(at)} x2="100%" y1={y(totals[at])} y2={y(totals[at])} stroke-dasharray="3 4" />
      <circle cx={x(at)} cy={y(totals[at])} r="4" />
    </g>
  );
  return (
    <>
      <p class="caption">{say("staircase")}</p>
      <svg class="staircase" aria-hidden="true">
        {tabulate(count, (at) => (
          <rect
            class={at >= range.begin && at < range.end ? "inside" : undefined}
            x={x(at + 0.08)}
            width={`${84 / (count + 1)}%`}
            y={y(Math.max(totals[at], totals[at + 1]))}
            height={`${(92 * Math.abs(totals[at + 1] - totals[at])) / (high - low || 1) + 0.5}%`}
            rx="3"
          />
        ))}
        {level(range.begin, "minus")}
        {level(range.end, "plus")}
      </svg>
    </>
  );
}

interface TotalsProps {
  label: string;
  totals: number[];
  /** Its two ends are marked. */
  range?: Range;
  /** The entry being filled in, past which all are blank. */
  filling?: number | null;
}

export function Totals({ label, totals, range, filling = null }: TotalsProps) {
  return (
    <CellGrid
      label={label}
      rows={1}
      columns={totals.length}
      first={0}
      look={(_, at) => {
        const content = shown(totals[at]);
        if (filling === null) {
          return { content, sign: at === range?.end ? 1 : at === range?.begin ? -1 : undefined };
        }
        if (at > filling + 1) return { content: "", tone: "blank" };
        return { content, tone: at > filling ? "fresh" : "", sign: at === filling ? 1 : undefined };
      }}
    />
  );
}

interface DifferenceProps {
  totals: number[];
  range: Range;
  value: number | string;
  name?: string;
}

export function Difference({ totals, range, value, name = say("sum") }: DifferenceProps) {
  const { begin, end } = range;
  return (
    <Equation
      rows={1}
      columns={totals.length - 1}
      terms={[
        { name: `P[${end}]`, value: totals[end], area: upTo(end) },
        { sign: -1, name: `P[${begin}]`, value: totals[begin], area: upTo(begin) },
      ]}
      result={{ name, value, area: inOneRow(range) }}
    />
  );
}

/** How the total after the value at `at` comes about. */
export function NextTotal({
  totals,
  values,
  at,
}: {
  totals: number[];
  values: number[];
  at: number;
}) {
  return (
    <Equation
      rows={1}
      columns={values.length}
      terms={[
        { name: `P[${at}]`, value: totals[at], area: upTo(at) },
        { name: `A[${at + 1}]`, value: values[at], area: inOneRow({ begin: at, end: at + 1 }) },
      ]}
      result={{ name: `P[${at + 1}]`, value: totals[at + 1], area: upTo(at + 1) }}
    />
  );
}
