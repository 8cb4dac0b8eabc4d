import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Area, Range } from "../engine/types";
import { ARROWS } from "../ui/keys";
import { clamp, inArea, tabulate } from "../ui/lists";
import type { Cell } from "./lesson";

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
  /** As `onPoint`, but a keyboard needs Space or Enter. */
  onPress?: (cell: Cell) => void;
}

const between = (a: number, b: number): Range => ({
  begin: Math.min(a, b),
  end: Math.max(a, b) + 1,
});

function cellOf(target: Element | null, table: HTMLElement): Cell | undefined {
  const cell = target?.closest<HTMLElement>("td[data-row]");
  if (!cell || !table.contains(cell)) return undefined;
  return { row: Number(cell.dataset.row), column: Number(cell.dataset.column) };
}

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
function useGestures({ rows, columns, onSelect, onPoint, onPress }: GridProps) {
  const [cursor, setCursor] = useState<Cell>({ row: 0, column: 0 });
  const anchor = useRef(cursor);
  const dragged = useRef<Cell | undefined>(undefined);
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
  const drag = (event: PointerEvent, extend: boolean) => {
    const under = document.elementFromPoint(event.clientX, event.clientY);
    const cell = cellOf(under, event.currentTarget as HTMLElement);
    const last = dragged.current;
    if (!cell || (cell.row === last?.row && cell.column === last.column)) return;
    dragged.current = cell;
    reach(cell, extend);
    onPress?.(cell);
  };
  const handlers = {
    onPointerDown(event: PointerEvent) {
      dragged.current = undefined;
      if (event.button === 0) drag(event, event.shiftKey);
    },
    onPointerMove(event: PointerEvent) {
      if (event.buttons !== 1) dragged.current = undefined;
      if (dragged.current) drag(event, true);
    },
    onKeyDown(event: KeyboardEvent) {
      const table = event.currentTarget as HTMLElement;
      const from = cellOf(event.target as Element, table);
      const arrow = ARROWS[event.key];
      if (!from || !(arrow || event.key === " " || event.key === "Enter")) return;
      event.preventDefault();
      if (!arrow) return onPress ? onPress(from) : reach(from, false);
      const to = within({ row: from.row + arrow[0], column: from.column + arrow[1] });
      table
        .querySelector<HTMLElement>(`[data-row="${to.row}"][data-column="${to.column}"]`)
        ?.focus();
      reach(to, event.shiftKey);
    },
  };
  return { cursor: within(cursor), handlers };
}

/** A table of cells, which is a widget if it has any of the three handlers. */
export function CellGrid(props: GridProps) {
  const { label, rows, columns, look, first = 1, area } = props;
  const isLive = Boolean(props.onSelect ?? props.onPoint ?? props.onPress);
  const { cursor, handlers } = useGestures(props);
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
          <span style={length > 3 ? { fontSize: `${3.2 / length}em` } : undefined}>{content}</span>
          {label && <span class="unseen">{label}</span>}
        </span>
      </td>
    );
  };
  return (
    <table
      class={`cells ${isLive ? "live" : ""} ${rows === 1 ? "one-row" : ""}`}
      role={isLive ? "grid" : undefined}
      aria-label={label}
      {...(isLive && handlers)}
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
