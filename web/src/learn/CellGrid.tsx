import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Area, Range } from "../engine/types";
import { ARROWS } from "../ui/keys";
import { clamp, inArea, tabulate } from "../ui/lists";
import { cellOf, overCells, useStrokes, type Cell } from "../ui/useStrokes";

export interface Look {
  content: ComponentChildren;
  /** Classes of learn.css. */
  tone?: string;
  /** Shown as a badge, so that colour is not the only cue. */
  sign?: 1 | -1;
  /** For a cell whose content is no text. */
  label?: string;
}

export interface GridProps {
  label: string;
  rows: number;
  columns: number;
  look: (row: number, column: number) => Look;
  /** The number of the first row and column. A single row has none. */
  first?: number;
  /** Is outlined. */
  area?: Area;
  /** By dragging, or by Shift and the arrow keys. */
  onSelect?: (area: Area) => void;
  /** For each cell that is pressed, dragged over, or reached by an arrow key. */
  onPoint?: (cell: Cell) => void;
  /** Begins a stroke on a cell. What it gives is called with the cells that the stroke enters. */
  onPaint?: (first: Cell) => (cells: Cell[]) => void;
}

const between = (a: number, b: number): Range => ({
  begin: Math.min(a, b),
  end: Math.max(a, b) + 1,
});

function edgesOf(row: number, column: number, { rows, columns }: Area): string {
  return [
    "inside",
    row === rows.begin && "top",
    row === rows.end - 1 && "bottom",
    column === columns.begin && "left",
    column === columns.end - 1 && "right",
  ]
    .filter(Boolean)
    .join(" ");
}

/** The pointer and keyboard handlers of a grid, and the cell that Tab stops at. */
function useGestures({ rows, columns, onSelect, onPoint, onPaint }: GridProps) {
  const table = useRef<HTMLTableElement>(null);
  const isLive = Boolean(onSelect ?? onPoint ?? onPaint);
  const [cursor, setCursor] = useState<Cell>({ row: 0, column: 0 });
  const anchor = useRef(cursor);
  const within = ({ row, column }: Cell): Cell => ({
    row: clamp(row, 0, rows - 1),
    column: clamp(column, 0, columns - 1),
  });
  const reach = (cell: Cell, extend: boolean) => {
    const from = (anchor.current = extend ? within(anchor.current) : cell);
    setCursor(cell);
    onSelect?.({ rows: between(from.row, cell.row), columns: between(from.column, cell.column) });
    onPoint?.(cell);
  };
  const begin = (_: unknown, { button, shiftKey }: PointerEvent) => {
    if (button !== 0) return;
    let paint: ((cells: Cell[]) => void) | undefined;
    let isBegun = false;
    return overCells(table.current!, (cells) => {
      if (!isBegun && !shiftKey) anchor.current = cells[0];
      isBegun = true;
      reach(cells.at(-1)!, true);
      (paint ??= onPaint?.(cells[0]))?.(cells);
    });
  };
  useStrokes(table, isLive ? { begin } : undefined);
  const onKeyDown = (event: KeyboardEvent) => {
    const from = cellOf(event.target as Element, table.current!);
    const arrow = ARROWS[event.key];
    if (!isLive || !from || !(arrow || event.key === " " || event.key === "Enter")) return;
    event.preventDefault();
    if (!arrow) return onPaint ? onPaint(from)([from]) : reach(from, false);
    const to = within({ row: from.row + arrow[0], column: from.column + arrow[1] });
    table
      .current!.querySelector<HTMLElement>(`[data-row="${to.row}"][data-column="${to.column}"]`)
      ?.focus();
    reach(to, event.shiftKey);
  };
  return { table, isLive, cursor: within(cursor), onKeyDown };
}

/** A table of cells, which is a widget if it has any of the three handlers. */
export function CellGrid(props: GridProps) {
  const { label, rows, columns, look, first = 1, area } = props;
  const { table, isLive, cursor, onKeyDown } = useGestures(props);
  const cell = (row: number, column: number) => {
    const { content, tone = "", sign, label } = look(row, column);
    const isInside = area !== undefined && inArea(row, column, area);
    const isCursor = row === cursor.row && column === cursor.column;
    const length = typeof content === "object" ? 0 : `${content as string}`.length;
    return (
      <td
        key={column}
        class={isInside ? edgesOf(row, column, area) : undefined}
        data-row={row}
        data-column={column}
        tabIndex={isLive ? (isCursor ? 0 : -1) : undefined}
        aria-selected={isLive && area ? isInside : undefined}
      >
        <span class={`cell ${tone} ${sign ? (sign > 0 ? "plus" : "minus") : ""}`}>
          {sign && <span class="badge">{sign > 0 ? "+" : "−"}</span>}
          <span style={{ "--length": length || undefined }}>{content}</span>
          {label && <span class="unseen">{label}</span>}
        </span>
      </td>
    );
  };
  return (
    <table
      ref={table}
      class={`cells ${isLive ? "live strokes" : ""}`}
      role={isLive ? "grid" : undefined}
      aria-label={label}
      onKeyDown={onKeyDown}
    >
      <thead>
        <tr>
          {rows > 1 && <td class="corner" />}
          {tabulate(columns, (column) => (
            <th key={column} scope="col">
              {column + first}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {tabulate(rows, (row) => (
          <tr key={row}>
            {rows > 1 && <th scope="row">{row + first}</th>}
            {tabulate(columns, (column) => cell(row, column))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
