import type { ComponentType } from "preact";
import type { Area, Range } from "../engine/types";

export interface Cell {
  row: number;
  column: number;
}

export interface FigureProps<Case, Tables> {
  given: Case;
  /** What the library worked out for `given`. */
  tables: Tables;
  /** The first line of the answer. */
  answer: string;
  change: (changes: Partial<Case>) => void;
  /** What the visitor is looking at. It may lie outside the figure. */
  focus: Cell;
  setFocus: (cell: Cell) => void;
}

/** A lesson's state is an input of its problem, so the judge's reader checks every link. */
export interface Lesson<Case, Tables> {
  start: string;
  startFocus?: Cell;
  /** From the words of each line of a valid input. */
  read(lines: string[][]): Case;
  write(given: Case): (string | number)[][];
  /** Whether there is room to draw it. */
  fits(given: Case): boolean;
  Figure: ComponentType<FigureProps<Case, Tables>>;
}

export const MOST_IN_A_ROW = 12;
export const MOST_SIDE = 8;

export const numbersIn = (line: string[]): number[] => line.map(Number);

export const randomWhole = (least: number, most: number): number =>
  least + Math.floor(Math.random() * (most - least + 1));

export function cutTo(range: Range, size: number): Range {
  return { begin: Math.min(range.begin, size - 1), end: Math.min(range.end, size) };
}

export const inOneRow = (columns: Range): Area => ({ rows: { begin: 0, end: 1 }, columns });

/** With a true minus sign. */
export const shown = (number: number): string => String(number).replace("-", "−");
