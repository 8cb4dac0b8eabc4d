import type { Area } from "../../engine/types";
import { Icon } from "../../ui/Icon";
import { clamp, tabulateGrid } from "../../ui/lists";
import { Stepper } from "../../ui/NumberField";
import { CellGrid, type Look } from "../CellGrid";
import { MOST_SIDE, numbersIn, randomWhole } from "../lesson";
import type { FigureProps, Lesson } from "../lesson";
import { painting, Panel, ShuffleButton, useEditing } from "../parts";
import { FourCorners, squareAt, SummedTable } from "../SummedArea";
import { say } from "../words";

interface Case {
  board: string[][];
  /** The figure shows only the first. */
  steps: number;
  range: number;
  a: number;
  b: number;
}
interface Tables {
  table: number[][];
  cells: { window: Area; sum: number; neighbours: number }[][];
  next: string[];
}

const ALIVE = "*";

/** The judge's limit on a and b. */
const mostFor = (range: number): number => (2 * range + 1) ** 2;

function lookOf(cell: string, isCentre: boolean): Look {
  const tone = `${cell === ALIVE ? "alive" : ""} ${isCentre ? "centre" : ""}`;
  return { content: "", tone, label: say(cell === ALIVE ? "alive" : "empty") };
}

function Figure(props: FigureProps<Case, Tables>) {
  const { given, tables, change, focus, setFocus } = props;
  const { board, range, a, b } = given;
  const { table, cells, next } = tables;
  const [rows, columns] = [board.length, board[0].length];
  const [isEditing, mode] = useEditing(say("pickCell"), say("paintCells"));
  const at = { row: clamp(focus.row, 0, rows - 1), column: clamp(focus.column, 0, columns - 1) };
  const { window, sum, neighbours } = cells[at.row][at.column];
  const [isAlive, willLive] = [board, next].map((grid) => grid[at.row][at.column] === ALIVE);
  const fate = isAlive ? (willLive ? "stays" : "dies") : willLive ? "born" : "staysEmpty";
  const setRange = (range: number) =>
    change({ range, a: Math.min(a, mostFor(range)), b: Math.min(b, mostFor(range)) });
  const shuffle = () =>
    change({ board: tabulateGrid(rows, columns, () => "*.."[randomWhole(0, 2)]) });
  return (
    <>
      <div class="controls">
        {mode}
        <Stepper
          label="K"
          value={range}
          least={1}
          most={Math.max(rows, columns)}
          onChange={setRange}
        />
        <Stepper
          label="a"
          value={a}
          least={0}
          most={mostFor(range)}
          onChange={(a) => change({ a })}
        />
        <Stepper
          label="b"
          value={b}
          least={0}
          most={mostFor(range)}
          onChange={(b) => change({ b })}
        />
      </div>
      <div class="panels">
        <Panel title={say("board")} across={columns + 1.5}>
          <CellGrid
            label={say("board")}
            rows={rows}
            columns={columns}
            area={window}
            look={(row, column) =>
              lookOf(board[row][column], row === at.row && column === at.column)
            }
            {...(isEditing ? { onPaint: painting(props, `${ALIVE}.`) } : { onPoint: setFocus })}
          />
        </Panel>
        <SummedTable table={table} area={window} />
      </div>
      <FourCorners table={table} area={window} result={{ name: say("inWindow"), value: sum }} />
      <p class="conclusion">{say(fate, neighbours, a, b)}</p>
      <Panel title={say("nextBoard")} across={Math.max(columns + 1.5, 11)}>
        <CellGrid
          label={say("nextBoard")}
          rows={rows}
          columns={columns}
          area={squareAt(at)}
          look={(row, column) => lookOf(next[row][column], false)}
          onPoint={setFocus}
        />
      </Panel>
      <div class="filling">
        <button onClick={() => change({ board: next.map((row) => [...row]) })}>
          <Icon name="step" />
          {say("takeStep")}
        </button>
        <ShuffleButton onClick={shuffle} />
      </div>
    </>
  );
}

export const life: Lesson<Case, Tables> = {
  start: "6 6 1\n1 2 3\n.*...*\n..**..\n.**..*\n...*..\n*...**\n..*...\n",
  startFocus: { row: 3, column: 2 },
  read([[, , steps], rule, ...rows]) {
    const [range, a, b] = numbersIn(rule);
    return { board: rows.map(([row]) => [...row]), steps: Number(steps), range, a, b };
  },
  write: ({ board, steps, range, a, b }) => [
    [board.length, board[0].length, steps],
    [range, a, b],
    ...board.map((row) => [row.join("")]),
  ],
  room: "gridRoom",
  fits: ({ board }) => board.length <= MOST_SIDE && board[0].length <= MOST_SIDE,
  Figure,
};
