import type { Area } from "../../engine/types";
import { tabulateGrid } from "../../ui/lists";
import { Stepper } from "../../ui/NumberField";
import { cutTo, MOST_SIDE, numbersIn, randomWhole, type FigureProps, type Lesson } from "../lesson";
import { Numbers, Panel, ShuffleButton, useEditing, useFilling } from "../parts";
import { FourCorners, NextEntry, squareAt, SummedTable } from "../SummedArea";
import { say } from "../words";

interface Case {
  grid: number[][];
  area: Area;
}
interface Tables {
  table: number[][];
}

function Figure({ given, tables: { table }, answer, change }: FigureProps<Case, Tables>) {
  const { grid, area } = given;
  const side = grid.length;
  const [isEditing, mode] = useEditing(say("selectRectangle"), say("editNumbers"));
  const { at, control, finish } = useFilling(side * side);
  const cell = at === null ? null : { row: Math.floor(at / side), column: at % side };
  const resize = (n: number) =>
    change({
      grid: tabulateGrid(n, n, (row, column) => grid[row]?.[column] ?? randomWhole(1, 9)),
      area: { rows: cutTo(area.rows, n), columns: cutTo(area.columns, n) },
    });
  const shuffle = () => change({ grid: tabulateGrid(side, side, () => randomWhole(1, 9)) });
  return (
    <>
      <div class="controls">
        {mode}
        <Stepper label="N" value={side} least={2} most={MOST_SIDE} onChange={resize} />
        <ShuffleButton onClick={shuffle} />
      </div>
      <div class="panels">
        <Panel title={say("numbers")} across={side + 1.5}>
          <Numbers
            label={say("numbers")}
            values={grid}
            limits={[1, 1000]}
            isEditing={isEditing}
            area={cell ? squareAt(cell) : area}
            onEdit={(grid) => change({ grid })}
            onSelect={(area) => (finish(), change({ area }))}
          />
        </Panel>
        <SummedTable table={table} area={area} filling={cell} />
      </div>
      {cell ? (
        <NextEntry table={table} cell={cell} value={grid[cell.row][cell.column]} />
      ) : (
        <FourCorners table={table} area={area} result={{ name: say("sum"), value: answer }} />
      )}
      {control}
    </>
  );
}

export const rectangles: Lesson<Case, Tables> = {
  start: "5 1\n3 1 4 1 5\n9 2 6 5 3\n5 8 9 7 9\n3 2 3 8 4\n6 2 6 4 3\n2 3 4 4\n",
  read(lines) {
    const [[side], ...rest] = lines.map(numbersIn);
    const [top, left, bottom, right] = rest[side];
    const area = {
      rows: { begin: top - 1, end: bottom },
      columns: { begin: left - 1, end: right },
    };
    return { grid: rest.slice(0, side), area };
  },
  write: ({ grid, area: { rows, columns } }) => [
    [grid.length, 1],
    ...grid,
    [rows.begin + 1, columns.begin + 1, rows.end, columns.end],
  ],
  fits: ({ grid }) => grid.length <= MOST_SIDE,
  Figure,
};
