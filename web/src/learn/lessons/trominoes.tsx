import { Stepper } from "../../ui/NumberField";
import { Verbatim } from "../../ui/Verbatim";
import { CellGrid } from "../CellGrid";
import { inOneRow, type FigureProps, type Lesson } from "../lesson";
import { Panel } from "../parts";
import { say } from "../words";

interface Case {
  width: number;
}
interface Tables {
  terms: number[];
  /** a(n) + a(n-3) + a(n-6) + ... */
  everyThird: number[];
  /** By the width of the last block, from 1. A block is the piece on each of its cells. */
  endings: { blocks: number[][]; product: number }[];
}

const ROWS = 3;
const MOST_WIDTH = 9;

/** A block at the end of a board whose first `before` columns are tiled somehow. */
function Block({ cells, before = 0 }: { cells: number[]; before?: number }) {
  const width = cells.length / ROWS;
  const inset = 0.07;
  const parts = cells.flatMap((piece, at) => {
    const [x, y] = [before + (at % width) + inset, Math.floor(at / width) + inset];
    const box = (across: number, down: number) => (
      <rect
        class={`piece-${(piece - 1) % 4}`}
        {...{ x, y, width: across - 2 * inset, height: down - 2 * inset, rx: 0.16 }}
      />
    );
    const joinsRight = (at + 1) % width !== 0 && cells[at + 1] === piece;
    return [joinsRight && box(2, 1), cells[at + width] === piece && box(1, 2)];
  });
  const rest = {
    x: inset,
    y: inset,
    width: before - 2 * inset,
    height: ROWS - 2 * inset,
    rx: 0.16,
  };
  return (
    <svg
      viewBox={`0 0 ${before + width} ${ROWS}`}
      style={{ "--wide": before + width }}
      aria-hidden="true"
    >
      {before > 0 && <rect class="rest" {...rest} />}
      {parts}
    </svg>
  );
}

const breakingBetweenTerms = (sum: string): string => sum.replace(/ (?![+=])/g, "\u00a0");

function Figure({ given: { width: n }, tables, answer, change }: FigureProps<Case, Tables>) {
  const { terms, everyThird, endings } = tables;
  const a = (back: number) => terms[n - back] ?? 0;
  const r = (back: number) => everyThird[n - back] ?? 0;
  const formulas =
    "a(n) = a(n−1) + 2 a(n−2) + 5 a(n−3) + 2 R(n−4) + 2 R(n−5) + 4 R(n−6)\n" +
    `a(${n}) = ${a(1)} + 2×${a(2)} + 5×${a(3)} + 2×${r(4)} + 2×${r(5)} + 4×${r(6)} = ${answer}`;
  return (
    <>
      <div class="controls">
        <Stepper
          label="n"
          value={n}
          least={1}
          most={MOST_WIDTH}
          onChange={(width) => change({ width })}
        />
      </div>
      <Panel title={say("terms")} across={Math.max(n + 1, 7)}>
        <CellGrid
          label={say("terms")}
          rows={1}
          columns={n + 1}
          first={0}
          area={inOneRow({ begin: 0, end: n })}
          look={(_, at) => ({ content: terms[at], tone: at === n ? "fresh" : "" })}
        />
      </Panel>
      <ol class="endings">
        {endings.map(({ blocks, product }, at) => (
          <li key={at}>
            <div class="blocks">
              {blocks.map((cells, which) => (
                <Block cells={cells} before={which === 0 ? n - at - 1 : 0} />
              ))}
            </div>
            <span>
              {say("blocksOfWidth", at + 1)}
              <b>
                {blocks.length} × a({n - at - 1}) = {product}
              </b>
            </span>
          </li>
        ))}
      </ol>
      <p class="conclusion" role="status">
        a({n}) = {endings.map(({ product }) => product).join(" + ")} = <b>{answer}</b>
      </p>
      <p>{say("everyThird")}</p>
      <Panel title={say("runningTerms")} across={Math.max(n + 1, 7)}>
        <CellGrid
          label={say("runningTerms")}
          rows={1}
          columns={n + 1}
          first={0}
          look={(_, at) => ({
            content: everyThird[at],
            tone: at >= n - 6 && at <= n - 4 ? "plus" : "",
          })}
        />
      </Panel>
      <Verbatim wraps text={breakingBetweenTerms(formulas)} />
    </>
  );
}

export const trominoes: Lesson<Case, Tables> = {
  start: "5\n",
  read: ([[width]]) => ({ width: Number(width) }),
  write: ({ width }) => [[width]],
  room: "trominoesRoom",
  fits: ({ width }) => width <= MOST_WIDTH,
  Figure,
};
