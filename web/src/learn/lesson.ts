import type { ComponentType } from "preact";
import type { Area, Range } from "../engine/types";
import type { Cell } from "../ui/useStrokes";

export type { Cell };

export interface FigureProps<Case, Tables> {
  given: Case;
  /** What the library worked out for `given`. */
  tables: Tables;
  /** The line of the answer that is about the focus. */
  answer: string;
  /** A function is given the newest case, which `given` may lag behind. */
  change: (changes: Partial<Case> | ((newest: Case) => Partial<Case>)) => void;
  /** `numbers` at another size. It gets back what an earlier call cut off, and then random ones. */
  resized: (numbers: number[][], rows: number, columns: number, random: () => number) => number[][];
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
  /** What there is room for, as a key of words.ts. */
  room: "rowRoom" | "remaindersRoom" | "gridRoom" | "buildingsRoom" | "trominoesRoom";
  /** For a lesson in which the row of the focus picks one of several queries. */
  queriesIn?(given: Case): number;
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
