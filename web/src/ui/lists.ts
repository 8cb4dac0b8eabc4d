import type { Area, Range } from "../engine/types";

export function tabulate<Item>(size: number, item: (at: number) => Item): Item[] {
  return Array.from({ length: size }, (_, at) => item(at));
}

export function tabulateGrid<Item>(
  rows: number,
  columns: number,
  item: (row: number, column: number) => Item,
): Item[][] {
  return tabulate(rows, (row) => tabulate(columns, (column) => item(row, column)));
}

export function withCell<Item>(grid: Item[][], row: number, column: number, item: Item): Item[][] {
  return grid.with(row, grid[row].with(column, item));
}

/** `grid`, and where it ends, what `larger` has beyond it. */
export function overlaid<Item>(grid: Item[][], larger: Item[][]): Item[][] {
  return tabulate(Math.max(grid.length, larger.length), (row) => {
    const [over = [], under = []] = [grid[row], larger[row]];
    return [...over, ...under.slice(over.length)];
  });
}

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));

const inRange = (at: number, range: Range): boolean => at >= range.begin && at < range.end;

export const inArea = (row: number, column: number, area: Area): boolean =>
  inRange(row, area.rows) && inRange(column, area.columns);
