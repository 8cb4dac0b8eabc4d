import type { Area } from "../../engine/types";
import { tabulateGrid } from "../../ui/lists";
import { Stepper } from "../../ui/NumberField";
import { cutTo, MOST_SIDE, numbersIn, randomWhole, type FigureProps, type Lesson } from "../lesson";
import { Numbers, Panel, QueryPicker, ShuffleButton, useEditing, useFilling } from "../parts";
import { FourCorners, NextEntry, squareAt, SummedTable } from "../SummedArea";
import { say } from "../words";

interface Case {
  grid: number[][];
  areas: Area[];
}
interface Tables {
  table: number[][];
}

function Figure(props: FigureProps<Case, Tables>) {
  const { given, tables, answer, change, resized, focus } = props;
  const { grid, areas } = given;
  const { table } = tables;
  const area = areas[focus.row];
  const side = grid.length;
  const [isEditing, mode] = useEditing(say("selectRectangle"), say("editNumbers"));
  const { at, control, finish } = useFilling(side * side);
  const cell = at === null ? null : { row: Math.floor(at / side), column: at % side };
  const resize = (n: number) =>
    change({
      grid: resized(grid, n, n, () => randomWhole(1, 9)),
      areas: areas.map(({ rows, columns }) => ({
        rows: cutTo(rows, n),
        columns: cutTo(columns, n),
      })),
    });
  const shuffle = () => change({ grid: tabulateGrid(side, side, () => randomWhole(1, 9)) });
  return (
    <>
      <div class="controls">
        {mode}
        <Stepper label="N" value={side} least={2} most={MOST_SIDE} onChange={resize} />
        <QueryPicker {...props} count={areas.length} />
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
            onSelect={(area) => (finish(), change({ areas: areas.with(focus.row, area) }))}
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
    const areas = rest.slice(side).map(([top, left, bottom, right]) => ({
      rows: { begin: top - 1, end: bottom },
      columns: { begin: left - 1, end: right },
    }));
    return { grid: rest.slice(0, side), areas };
  },
  write: ({ grid, areas }) => [
    [grid.length, areas.length],
    ...grid,
    ...areas.map(({ rows, columns }) => [rows.begin + 1, columns.begin + 1, rows.end, columns.end]),
  ],
  room: "gridRoom",
  queriesIn: ({ areas }) => areas.length,
  fits: ({ grid }) => grid.length <= MOST_SIDE,
  Figure,
};
