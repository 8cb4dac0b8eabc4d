// What the page asks, and how a link or a command spells it.

import type { Lattice, Puzzle, Wrap } from "../engine/types";
import { badParam, wholeIn, type Params } from "../shell/address";
import { quoted } from "../shell/files";

const LATTICES: Lattice[] = ["square", "triangle", "hexagon"];
export const WRAPS: Wrap[] = ["none", "width", "height", "torus", "moebius", "klein"];
export const RULES = [
  "tatami",
  "faultFree",
  "noVerticalFaults",
  "noHorizontalFaults",
  "upToSymmetry",
] as const;
export const MOST_SEED = 999_999;

export const PLAIN: Puzzle = {
  tiles: "domino",
  board: "8x8",
  lattice: "square",
  wrap: "none",
  tatami: false,
  faultFree: false,
  noVerticalFaults: false,
  noHorizontalFaults: false,
  upToSymmetry: false,
};

export interface Question {
  puzzle: Puzzle;
  seed: number;
  /** A painted board as it was before it was made smaller. No link has this or the next. */
  uncut?: string;
  /** The piece that is being drawn. */
  easel?: string;
}

/** Makes one step of the page's document. */
export type Change = (changes: Partial<Puzzle>, more?: Partial<Omit<Question, "puzzle">>) => void;

export const isDrawn = (board: string): boolean => !/\d/.test(board);

/** The page edits a drawing with slashes between its rows, but a link may have a file's lines. */
function withSlashes(board: string): string {
  const rows = board.trimEnd().split(/[ \t]*(?:\r\n|[\r\n|])/);
  return rows.every((row) => /^[#.^v]+$/.test(row)) ? rows.join("/") : board;
}

/** Null if the link names no puzzle. Throws a Refusal if it is malformed. */
export function questionIn(params: URLSearchParams): Question | null {
  if (params.size === 0) return null;
  const oneOf = <Name extends string>(key: string, names: Name[]): Name => {
    const found = names.find((name) => name === (params.get(key) ?? names[0]));
    if (!found) throw badParam(key);
    return found;
  };
  const seed = wholeIn(params.get("seed") ?? "1", 0, MOST_SEED);
  if (seed === undefined) throw badParam("seed");
  const puzzle: Puzzle = {
    ...PLAIN,
    ...Object.fromEntries(RULES.map((rule) => [rule, oneOf(rule, ["0", "1"]) === "1"])),
    tiles: params.get("tiles") ?? PLAIN.tiles,
    board: withSlashes(params.get("board") ?? PLAIN.board),
    lattice: oneOf("lattice", LATTICES),
    wrap: oneOf("wrap", WRAPS),
  };
  const [uncut, easel] = ["uncut", "easel"].map((key) => params.get(key) ?? undefined);
  return { puzzle, seed, uncut, easel };
}

export function paramsOf({ puzzle, seed }: Question): Params {
  const { tiles, board, lattice, wrap } = puzzle;
  return {
    tiles,
    board,
    lattice: lattice === PLAIN.lattice ? undefined : lattice,
    wrap: wrap === PLAIN.wrap ? undefined : wrap,
    ...Object.fromEntries(RULES.map((rule) => [rule, puzzle[rule] ? 1 : undefined])),
    seed,
  };
}

/** What would find one tiling outside a browser. */
export function commandFor(puzzle: Puzzle): string {
  const { tiles, board, lattice, wrap, tatami, faultFree } = puzzle;
  return [
    isDrawn(board) && `echo ${quoted(board)} | tr / '\\n' |`,
    `accrue tile find --tiles ${quoted(tiles)}`,
    isDrawn(board) ? "--region -" : `--board ${quoted(board)}`,
    lattice !== PLAIN.lattice && `--lattice ${lattice}`,
    wrap !== PLAIN.wrap && `--wrap ${wrap}`,
    tatami && "--rule tatami",
    faultFree && "--rule fault-free",
    puzzle.noVerticalFaults && "--rule no-vertical-faults",
    puzzle.noHorizontalFaults && "--rule no-horizontal-faults",
  ]
    .filter(Boolean)
    .join(" ");
}
