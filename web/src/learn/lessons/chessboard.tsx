import type { Area } from "../../engine/types";
import { clamp, tabulateGrid } from "../../ui/lists";
import { Stepper } from "../../ui/NumberField";
import { CellGrid } from "../CellGrid";
import { MOST_SIDE, randomWhole, type FigureProps, type Lesson } from "../lesson";
import { painting, Panel, ShuffleButton, useEditing } from "../parts";
import { FourCorners, squareAt, SummedTable } from "../SummedArea";
import { say } from "../words";

interface Case {
  board: string[][];
  side: number;
}
interface Tables {
  differs: boolean[][];
  table: number[][];
  /** For the square at each corner, the cells to repaint if its colours are as marked, and if not. */
  squares: { marks: number; others: number }[][];
  best: Area;
}

function Figure(props: FigureProps<Case, Tables>) {
  const { given, tables, answer, change, focus, setFocus } = props;
  const { board, side } = given;
  const { differs, table, squares, best } = tables;
  const [rows, columns] = [board.length, board[0].length];
  const [isEditing, mode] = useEditing(say("moveSquare"), say("paintCells"));
  const corner = {
    row: clamp(focus.row, 0, rows - side),
    column: clamp(focus.column, 0, columns - side),
  };
  const area = squareAt(corner, side);
  const { marks, others } = squares[corner.row][corner.column];
  const shuffle = () =>
    change({ board: tabulateGrid(rows, columns, () => "BW"[randomWhole(0, 1)]) });
  return (
    <>
      <div class="controls">
        {mode}
        <Stepper
          label="K"
          value={side}
          least={1}
          most={Math.min(rows, columns)}
          onChange={(side) => change({ side })}
        />
        <ShuffleButton onClick={shuffle} />
        <button onClick={() => setFocus({ row: best.rows.begin, column: best.columns.begin })}>
          {say("showBest")}
        </button>
      </div>
      <div class="panels">
        <Panel title={say("markedBoard")} across={columns + 1.5}>
          <CellGrid
            label={say("markedBoard")}
            rows={rows}
            columns={columns}
            area={area}
            look={(row, column) => ({
              content: differs[row][column] ? "×" : "",
              tone: board[row][column] === "B" ? "black" : "white",
              label: say(board[row][column] === "B" ? "black" : "white"),
            })}
            {...(isEditing ? { onPaint: painting(props, "BW") } : { onPoint: setFocus })}
          />
        </Panel>
        <SummedTable table={table} area={area} />
      </div>
      <FourCorners table={table} area={area} result={{ name: say("marks"), value: marks }} />
      <p class="conclusion">{say("repaint", marks, others, answer)}</p>
    </>
  );
}

export const chessboard: Lesson<Case, Tables> = {
  start: "5 6 3\nBBWBWW\nWBBBBB\nBWWBWB\nWWBWWW\nBBBBWB\n",
  startFocus: { row: 1, column: 1 },
  read: ([[, , side], ...rows]) => ({ board: rows.map(([row]) => [...row]), side: Number(side) }),
  write: ({ board, side }) => [
    [board.length, board[0].length, side],
    ...board.map((row) => [row.join("")]),
  ],
  room: "gridRoom",
  fits: ({ board }) => board.length <= MOST_SIDE && board[0].length <= MOST_SIDE,
  Figure,
};
