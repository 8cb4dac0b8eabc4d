import type { Lattice, Puzzle } from "../engine/types";
import { PLAIN } from "./puzzle";

const HEART =
  "..##....##../.####..####./############/############/############/.##########./..########../...######.../....####..../.....##.....";

const of = (tiles: string, board: string, more: Partial<Puzzle> = {}): Puzzle => ({
  ...PLAIN,
  tiles,
  board,
  ...more,
});

/** Each is named in words.ts. */
export const EXAMPLES = {
  tetrominoes: of("tetrominoes", "8x14"),
  chessboard: of("domino", "8x8"),
  cutChessboard: of("domino", `.#######/${"########/".repeat(6)}#######.`),
  diamond: of("domino", "aztec:8"),
  pentominoes: of("pentominoes:once", "5x12"),
  heart: of("trominoes", HEART),
  mats: of("domino,monomino", "8x12", { tatami: true }),
  quilt: of("rectangles,-squares", "6x7", { faultFree: true }),
  doughnut: of("L3", "6x6", { wrap: "torus" }),
  lozenges: of("lozenge", "hexagon:6", { lattice: "triangle" }),
  honeycomb: of("trihexes,dihex", "hexagon:4", { lattice: "hexagon" }),
};

export type ExampleName = keyof typeof EXAMPLES;

/** What a change of lattice starts from. */
export const FIRST_ON: Record<Lattice, Puzzle> = {
  square: EXAMPLES.tetrominoes,
  triangle: EXAMPLES.lozenges,
  hexagon: EXAMPLES.honeycomb,
};

/** Their names are those of the list of pieces, in either language. */
export const FAMILIES: Record<Lattice, string[]> = {
  square: [
    "monomino",
    "domino",
    "trominoes",
    "tetrominoes",
    "pentominoes",
    "hexominoes",
    "squares",
    "rectangles",
    "bars",
  ],
  triangle: ["moniamond", "lozenge", "triamonds", "tetriamonds", "pentiamonds", "hexiamonds"],
  hexagon: ["monohex", "dihex", "trihexes", "tetrahexes", "pentahexes"],
};
