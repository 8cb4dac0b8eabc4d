// The Life page's document, and the world in a worker that follows it.
//
// The document is an Opening: the cells as they were last edited, the steps taken since, and the
// view. Steps, Undo and other tabs change the document, and the world follows. Playing and editing
// change the world, and the document is then made to say so.

import { effect, signal } from "@preact/signals";
import { newEngine } from "../engine/client";
import { Refusal } from "../engine/refusal";
import type { Point } from "../engine/types";
import { LONGEST_PARAM, queryOf } from "../shell/address";
import { Doc, type Undoable } from "../shell/doc";
import { keepOnly, shelve, unshelve } from "../shell/shelf";
import { fitting, toScreen } from "./camera";
import { EXAMPLES } from "./examples";
import { openingIn, paramsOf, type Opening, type Source } from "./opening";
import { Player } from "./player";
import { say } from "./words";

const textOf = (opening: Opening): string => queryOf(paramsOf(opening));

export const doc = new Doc("life", textOf(EXAMPLES.bugs));
export const engine = newEngine("life");
export const player = new Player(engine, stumble);

/** Why the world stopped by itself. */
export const trouble = signal<Refusal | null>(null);
/** What the last pattern that was loaded gave cause to say. */
export const remarks = signal<{ warnings: string[]; newRule?: string }>({ warnings: [] });
/** The cells that the world was last loaded from, or edited into. */
export const start = signal<Source | null>(null);

/** Where the world stands, or is bound for. Undefined while it has an edit that is not recorded. */
let shown: { source: Source; firstGeneration: bigint; steps: number } | undefined;
/** The text of the document that the world has taken in. */
let followed: string | undefined;
/** The name of the worker's newest copy of the world. */
let remembered: string | undefined;

const written = (): Opening => openingIn(doc.params) ?? EXAMPLES.bugs;
const generation = async (): Promise<bigint> => BigInt((await engine.call("status")).generation);

let queue: Promise<unknown> = Promise.resolve();

/** Does one thing at a time. If it rejects, the world is as the document says. */
function act<Result>(work: () => Promise<Result>): Promise<Result> {
  const done = queue.then(work);
  queue = done.catch((thrown) => recover(Refusal.of(thrown)));
  return done;
}

/** For work that has no field of its own to be refused beside. */
function actOrTrouble(work: () => Promise<unknown>): void {
  act(work).catch((thrown) => (trouble.value = Refusal.of(thrown)));
}

function stumble(refusal: Refusal): void {
  trouble.value = refusal;
  recover(refusal);
}

/** Loads the last edit again, if the worker was ended or an edit could not be recorded. */
function recover({ kind }: Refusal): void {
  const isLost = kind === "stopped" || kind === "fault";
  if (followed === undefined || (shown && !isLost)) return;
  shown = followed = remembered = undefined;
  // Those steps may be what had to be stopped.
  if (isLost) doc.edit(textOf({ ...written(), steps: 0 }));
  actOrTrouble(follow);
}

/** Gives the warnings. */
async function load(source: Source): Promise<string[]> {
  if ("rule" in source) {
    const { rule, side, density, seed } = source;
    return (await engine.call("loadSoup", rule, side, side, density, seed), []);
  }
  const pattern = "kept" in source ? await unshelve(source.kept) : source.pattern;
  if (pattern === undefined) throw new Refusal("input", say.words("notKept"));
  return engine.call("loadPattern", pattern);
}

async function sourceOf(pattern: string): Promise<Source> {
  if (pattern.length <= LONGEST_PARAM) return { pattern };
  const named = doc.versions.map((text) => /^kept=([^&]*)/.exec(text)?.[1] ?? null);
  keepOnly(new Set(named)).catch(console.warn);
  return { kept: await shelve(pattern) };
}

async function standAt(source: Source, steps: number): Promise<void> {
  shown = { source, steps, firstGeneration: (await generation()) - BigInt(steps) };
  start.value = source;
}

async function halt(): Promise<void> {
  player.pause();
  await player.refresh();
  const now = await generation();
  if (shown) shown.steps = Number(now - shown.firstGeneration);
}

async function follow(): Promise<void> {
  const text = doc.text;
  if (text === followed) return;
  const { source, steps = 0, camera } = written();
  if (!shown || textOf({ source }) !== textOf({ source: shown.source }) || steps < shown.steps) {
    await halt();
    shown = followed = undefined;
    const isRecalled = await engine.call("recall", textOf({ source, steps }));
    if (!isRecalled) await load(source);
    await standAt(source, isRecalled ? steps : 0);
  }
  followed = text;
  if (camera) player.camera.value = camera;
  else await fit();
  const owed = steps - shown!.steps;
  shown!.steps = steps;
  player.owed.value += owed;
  const arrived = player.refresh();
  if (!camera && owed > 0) void arrived.then(() => followed === text && actOrTrouble(fit));
}

/** Says in the document that the world has come so far. Only going further is a step for Undo. */
function record(steps: number): void {
  if (!shown || followed !== doc.text) return;
  const text = textOf({ source: shown.source, steps, camera: player.camera.value });
  if (steps > (written().steps ?? 0)) doc.edit(text);
  else doc.amend(text);
  shown.steps = steps;
  followed = text;
}

/** Brings the world to rest, and the document up to date. */
async function settle(): Promise<void> {
  if (!shown) return;
  await halt();
  if (!shown) return;
  record(shown.steps);
  const name = textOf({ source: shown.source, steps: shown.steps });
  if (name !== remembered) await engine.call("remember", (remembered = name));
}

/** Makes the edited world the document's new start. */
async function commit({ fits = false } = {}): Promise<void> {
  shown = undefined;
  const source = await sourceOf(await engine.call("worldText"));
  await standAt(source, 0);
  // Last, since a new view shows the cells, and a reload must find what has been shown.
  if (fits) await fit();
  doc.edit((followed = textOf({ source, camera: player.camera.value })));
  trouble.value = null;
  void player.refresh();
}

/** Keeps the world and the document in step. Gives a function that ends this. */
export function connect(): () => void {
  const stopFollowing = effect(() => (void doc.text, actOrTrouble(follow)));
  const stopRecording = effect(() => {
    void player.camera.value;
    if (player.isRunning) return;
    const timer = setTimeout(() => actOrTrouble(async () => player.isRunning || settle()), 100);
    return () => clearTimeout(timer);
  });
  // A tab that is closing cannot wait for its worker.
  const recordNow = () => {
    const seen = player.frame.value?.status.generation;
    if (shown && seen && player.isPlaying.value)
      record(Number(BigInt(seen) - shown.firstGeneration));
  };
  document.addEventListener("visibilitychange", recordNow);
  return () => {
    stopFollowing();
    stopRecording();
    document.removeEventListener("visibilitychange", recordNow);
    actOrTrouble(settle);
  };
}

export async function fit(): Promise<void> {
  const { box, grid, lattice } = await engine.call("status");
  const margin = Math.max(box.width, box.height) / 8;
  const around = {
    x: box.x - margin,
    y: box.y - margin,
    width: box.width + 2 * margin,
    height: box.height + 2 * margin,
  };
  const showsGrid =
    grid && grid.width * grid.height <= Math.max(16 * box.width * box.height, 512 ** 2);
  player.camera.value = fitting(showsGrid ? grid : around, { ...player.size.value, lattice });
}

/** These three reject with a Refusal, and nothing has then changed. */
export const open = (opening: Opening): Promise<void> =>
  act(async () => {
    await settle();
    remarks.value = { warnings: await load(opening.source) };
    const source =
      "pattern" in opening.source ? await sourceOf(opening.source.pattern) : opening.source;
    await standAt(source, 0);
    trouble.value = player.inspected.value = null;
    followed = "";
    doc.edit(textOf({ ...opening, source }));
    await follow();
  });

export const openFile = (bytes: string | Uint8Array): Promise<void> =>
  act(async () => {
    await settle();
    const rule = async () => (await engine.call("status")).rule;
    const [old, warnings, now] = [
      await rule(),
      await engine.call(typeof bytes === "string" ? "loadTyped" : "loadPattern", bytes),
      await rule(),
    ];
    remarks.value = { warnings, newRule: now === old ? undefined : now };
    await commit({ fits: true });
  });

export const setRule = (rule: string): Promise<void> =>
  act(async () => {
    const wasPlaying = player.isPlaying.value;
    await settle();
    try {
      await engine.call("setRule", rule);
      remarks.value = { warnings: [] };
      await commit();
    } finally {
      player.isPlaying.value = wasPlaying;
    }
  });

/** Resolves once the world shows the document. */
export const resume = (): Promise<void> => act(follow);

/** Resolves once the document holds all that is on the screen. */
export const rest = (): Promise<void> => act(settle);

/** Without its grid. */
export const bareRule = (): Promise<string> =>
  act(async () => (await engine.call("status")).rule.split(":")[0]);

export function clear(): void {
  actOrTrouble(async () => {
    await settle();
    await engine.call("clearCells");
    await commit();
  });
}

/** Changes the document, once it holds what has been played. */
function revise(change: () => void): void {
  actOrTrouble(async () => {
    if (player.owed.value === 0) await settle();
    trouble.value = null;
    change();
    await follow();
  });
}

function move(change: () => void): void {
  revise(() => ((remarks.value = { warnings: [] }), change()));
}

export const history: Undoable = {
  get canUndo() {
    return doc.canUndo || player.isPlaying.value;
  },
  get canRedo() {
    return doc.canRedo;
  },
  undo: () => move(() => doc.undo()),
  redo: () => move(() => doc.redo()),
};

/** Goes to the steps that `target` makes of those taken so far. */
function goTo(target: (steps: number) => number): void {
  revise(() => {
    const { source, steps = 0 } = written();
    doc.edit(textOf({ source, steps: target(steps), camera: player.camera.value }));
  });
}

export const step = (more: number): void => goTo((steps) => steps + more);

export function rewind(): void {
  goTo(() => 0);
  // The view may have followed a ship far away.
  actOrTrouble(async () => {
    const { box } = await engine.call("status");
    const { x, y } = toScreen(
      { x: box.x + box.width / 2, y: box.y + box.height / 2 },
      player.camera.value,
      player.screen.value,
    );
    const { width, height } = player.size.value;
    if (x < 0 || y < 0 || x > width || y > height) await fit();
  });
}

export function togglePlay(): void {
  trouble.value = null;
  if (player.isRunning) {
    player.pause();
    actOrTrouble(settle);
  } else {
    actOrTrouble(async () => (await settle(), (player.isPlaying.value = true)));
  }
}

/** The world stands still until the stroke ends. */
export function beginPainting(state: number) {
  const wasPlaying = player.isPlaying.value;
  actOrTrouble(async () => (await settle(), (shown = undefined)));
  return {
    paint: (cells: Point[]) =>
      actOrTrouble(async () => {
        await engine.call(
          "paintCells",
          cells.flatMap(({ x, y }) => [x, y]),
          state,
        );
        void player.refresh();
      }),
    end: () => actOrTrouble(async () => (await commit(), (player.isPlaying.value = wasPlaying))),
  };
}
