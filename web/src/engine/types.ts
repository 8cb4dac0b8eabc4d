// What the functions of ../../binding/ take and give.

/** One text in both languages. */
export interface Words {
  en: string;
  ko: string;
}

export interface Progress {
  task: string;
  done: number;
  /** 0 when it is not known. */
  total: number;
  states: number;
}
export type OnProgress = (progress: Progress) => void;

/** From `begin` up to, and without, `end`. */
export interface Range {
  begin: number;
  end: number;
}
export interface Area {
  rows: Range;
  columns: Range;
}

export interface Statement {
  name: string;
  number: string;
  title: Words;
  teaches: Words;
  judge: Words;
  task: Words;
  input: Words;
  output: Words;
  /** Null if a solution is a whole program. */
  signatures: Words | null;
  /** The limit of one run in Python or JavaScript. */
  scriptSeconds: number;
  sample: string;
  sampleAnswer: string;
}

export interface Solved<Tables = unknown> {
  /** As the judge would write it. */
  input: string;
  answer: string;
  tables: Tables;
}

export type ScriptLanguage = "python" | "javascript";

export interface Submission {
  problem: string;
  language: ScriptLanguage;
  source: string;
  seed: number;
  /** The limit of one run. */
  seconds: number;
  /** The limit is the problem's own, and so stretches on a slow device. */
  isPaced: boolean;
  /** Runs this text alone, even if the problem's judge would not give it. */
  input?: string;
}

export interface RunRequest {
  input: string;
  /** Names the input, and how many times the test has run it. */
  key: string;
  isFunction: boolean;
  seconds: number;
  outputBytes: number;
}

export interface Run {
  ending: "exited" | "time" | "output" | "unsupported";
  status: number;
  /** Divided by `pace`. */
  seconds: number;
  /** That of the device, if the run passed its limit by the clock. Otherwise 1. */
  pace: number;
  /** Spent before it on starting the test again. They count against the time for shrinking. */
  lostSeconds: number;
  output: string;
  errors: string;
}

export interface Failure {
  detail: Words;
  input: string;
  /** Null for an input that has no answer. */
  expected: string | null;
  printed: string;
  /** Where those two first differ, counted from 0. Null if the run did not end well. */
  difference: { line: number; column: number } | null;
  explanation: Words | null;
}

export interface Report {
  /** Null if it ran to its end on an input that has no answer. */
  passed: boolean | null;
  verdict: Words;
  hint: Words | null;
  /** When and how it fails, unless the hint says all that. The most telling comes first. */
  conditions: Words[];
  /** Where it crashed. */
  line: { number: number; text: string } | null;
  /** Why the problem's judge would not give the visitor's own input. */
  note?: Words;
  cases: number;
  total: number;
  shrinkRuns: number;
  slowest: number;
  limit: number;
  subtaskPoints: number;
  messages: string;
  failure: Failure | null;
}

export interface PastedOutput {
  input: string;
  output: string;
}

export interface Point {
  x: number;
  y: number;
}
export interface Box extends Point {
  width: number;
  height: number;
}
/** In pixels, each of which is 2^shrink cells a side. */
export interface View extends Box {
  shrink: number;
}

export interface WorldStatus {
  rule: string;
  states: number;
  lattice: Lattice;
  /** Null if it is unbounded. */
  grid: Box | null;
  generation: string;
  population: string;
  box: Box;
}

export interface CellWindow {
  box: Box;
  weights: Int32Array;
  count: number;
  state: number;
  nextState: number;
}

export type PatternFormat = "rle" | "cells" | "lif" | "mc";

export interface Identity {
  kind: "unknown" | "dies" | "still life" | "oscillator" | "spaceship";
  period: number;
  dx: number;
  dy: number;
  speed: string;
  settlesAt: string;
  /** The rest are empty or 0 where they do not apply. */
  apgcode: string;
  minPopulation: number;
  maxPopulation: number;
  heat: number;
  minRule: string;
  maxRule: string;
  growth: "" | "linear" | "quadratic";
  explodesAt: string;
}

export interface SoupSearch {
  rule: string;
  soups: number;
  symmetry: string;
  root: string;
}

export interface Find {
  apgcode: string;
  count: number;
  isRare: boolean;
  firstSoup: number;
}

export interface Picture {
  lattice: Lattice;
  cells: Point[];
}

export interface Census {
  soups: number;
  unfinished: number;
  objects: number;
  /** The commonest first. */
  finds: Find[];
}

export type Lattice = "square" | "triangle" | "hexagon";
export type Wrap = "none" | "height" | "width" | "torus" | "moebius" | "klein";

export interface Puzzle {
  /** As for `--tiles`. */
  tiles: string;
  /** As for `--board`, or a drawing with / between its rows. */
  board: string;
  lattice: Lattice;
  wrap: Wrap;
  tatami: boolean;
  faultFree: boolean;
  noVerticalFaults: boolean;
  noHorizontalFaults: boolean;
  upToSymmetry: boolean;
}

/** A cell or a gap. */
export interface Place {
  corners: Point[];
  /** What a drawing has for a cell here. */
  mark: string;
  isCell: boolean;
}

export interface Pieces {
  shown: { name: string; places: Place[][] }[];
  total: number;
}

export interface BoardOutline {
  rows: number;
  columns: number;
  /** Null if the board is too large to paint. */
  places: Place[][] | null;
}

export interface Engine {
  statements(): Statement[];
  smallCases(problem: string): string[];
  kitFiles(problem: string, inKorean: boolean, onProgress: OnProgress): Record<string, Uint8Array>;
  lesson(problem: string, input: string): Solved;
  explanation(problem: string, input: string, row: number, column: number): Words;

  /** Null as soon as `run` gives null. */
  stressTest(
    submission: Submission,
    run: (request: RunRequest) => Run | null,
    onProgress: OnProgress,
  ): Report | null;
  compileError(messages: string): Report;
  checkOutputs(problem: string, pasted: PastedOutput[]): Report;

  /** Gives the warnings. */
  loadPattern(bytes: string | Uint8Array): string[];
  /** The same, but an apgcode that names no rule is for the one in use. */
  loadTyped(text: string): string[];
  loadSoup(rule: string, width: number, height: number, density: number, seed: number): null;
  setRule(rule: string): null;
  clearCells(): null;
  paintCells(coordinates: number[], state: number): null;
  /** Gives the steps taken before the time was up. */
  advance(steps: number, milliseconds: number): number;
  /** Keeps a copy of the world for a while. `recall` is false if it is gone. */
  remember(name: string): null;
  recall(name: string): boolean;
  status(): WorldStatus;
  pixels(view: View): Uint8Array;
  windowAt(x: number, y: number): CellWindow | null;
  writePattern(format: PatternFormat): string;
  /** As RLE, or as macrocell if that is far shorter. */
  worldText(): string;
  identify(pattern: string, mostGenerations: number, onProgress: OnProgress): Identity;

  searchSoups(
    search: SoupSearch,
    sha256: (text: string) => Uint8Array,
    onCensus: (sofar: Census) => void,
  ): Census;
  /** These two give RLE. */
  soupOf(search: SoupSearch, soup: number, sha256: (text: string) => Uint8Array): string;
  objectOf(apgcode: string, rule: string): string;
  /** Null if the code does not spell the cells. */
  pictureOf(apgcode: string, rule: string): Picture | null;
  symmetries(): string[];

  describePieces(tiles: string, lattice: Lattice): Pieces;
  describeBoard(board: string, lattice: Lattice): BoardOutline;
  /** As bytes, lowest first. */
  countTilings(puzzle: Puzzle, onProgress: OnProgress): number[];
  /** As SVG. */
  sampleTiling(puzzle: Puzzle, seed: number, onProgress: OnProgress): string;
  /** Null if there is none. */
  findTiling(puzzle: Puzzle, seed: number, onProgress: OnProgress): string | null;
}
