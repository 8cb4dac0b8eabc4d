// Two dimensions: the summed-area table, and the four corners of an area.

import type { Area } from "../engine/types";
import { CellGrid } from "./CellGrid";
import type { Cell } from "./lesson";
import { Equation, Panel, type Term } from "./parts";
import { say } from "./words";

interface Corner extends Cell {
  sign: 1 | -1;
}

function cornersOf({ rows, columns }: Area): Corner[] {
  return [
    { sign: 1, row: rows.end, column: columns.end },
    { sign: -1, row: rows.begin, column: columns.end },
    { sign: -1, row: rows.end, column: columns.begin },
    { sign: 1, row: rows.begin, column: columns.begin },
  ];
}

/** The three entries that the one after `cell` is made from. */
function sourcesOf({ row, column }: Cell): Corner[] {
  return [
    { sign: 1, row, column: column + 1 },
    { sign: 1, row: row + 1, column },
    { sign: -1, row, column },
  ];
}

function termOf(table: number[][], { sign, row, column }: Corner): Term {
  const area = { rows: { begin: 0, end: row }, columns: { begin: 0, end: column } };
  return { sign, name: `S[${row}][${column}]`, value: table[row][column], area };
}

export function squareAt({ row, column }: Cell, side = 1): Area {
  return { rows: { begin: row, end: row + side }, columns: { begin: column, end: column + side } };
}

interface TableProps {
  table: number[][];
  area: Area;
  /** The cell whose entry is being filled in. */
  filling?: Cell | null;
}

export function SummedTable({ table, area, filling }: TableProps) {
  const marked = filling ? sourcesOf(filling) : cornersOf(area);
  const width = table[0].length;
  const newest = filling ? (filling.row + 1) * width + filling.column + 1 : Infinity;
  return (
    <Panel title={say("summedTable")} across={width + 0.5}>
      <CellGrid
        label={say("summedTable")}
        rows={table.length}
        columns={width}
        first={0}
        look={(row, column) => {
          const at = row * width + column;
          if (at > newest && column > 0) return { content: "", tone: "blank" };
          return {
            content: table[row][column],
            tone: at === newest ? "fresh" : row === 0 || column === 0 ? "faint" : "",
            sign: marked.find((corner) => corner.row === row && corner.column === column)?.sign,
          };
        }}
      />
    </Panel>
  );
}

export function FourCorners({ table, area, result }: TableProps & { result: Term }) {
  return (
    <Equation
      rows={table.length - 1}
      columns={table[0].length - 1}
      terms={cornersOf(area).map((corner) => termOf(table, corner))}
      result={{ ...result, area }}
    />
  );
}

export function NextEntry({
  table,
  cell,
  value,
}: {
  table: number[][];
  cell: Cell;
  value: number;
}) {
  const [row, column] = [cell.row + 1, cell.column + 1];
  return (
    <Equation
      rows={table.length - 1}
      columns={table[0].length - 1}
      terms={[
        { name: `A[${row}][${column}]`, value, area: squareAt(cell) },
        ...sourcesOf(cell).map((corner) => termOf(table, corner)),
      ]}
      result={termOf(table, { sign: 1, row, column })}
    />
  );
}
