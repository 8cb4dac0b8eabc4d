// The one world of the Life page. It outlasts the page, so that a visit elsewhere loses nothing.

import { signal } from "@preact/signals";
import { newEngine } from "../engine/client";
import { Refusal } from "../engine/refusal";
import type { Point } from "../engine/types";
import { fitting } from "./camera";
import type { Opening, Source } from "./opening";
import { Player } from "./player";

export const engine = newEngine();

/** Why the world stopped by itself. */
export const trouble = signal<Refusal | null>(null);
export const warnings = signal<string[]>([]);

/** The world as it was last opened or edited. Null if that is too large to keep as text. */
export const start = signal<{ source: Source; generation: string; isOwn: boolean } | null>(null);

export const player = new Player(engine, (refusal) => {
  const isRepeatedFault = trouble.value?.kind === "fault";
  trouble.value = refusal;
  if (isLost(refusal) && !isRepeatedFault) void restore();
});

const isLost = ({ kind }: Refusal): boolean => kind === "stopped" || kind === "fault";

function load(source: Source): Promise<string[] | null> {
  if ("pattern" in source) return engine.call("loadPattern", source.pattern);
  return engine.call(
    "loadSoup",
    source.rule,
    source.side,
    source.side,
    source.density,
    source.seed,
  );
}

let restoring: Promise<unknown> | undefined;

/** Fills a new worker, after the last was ended. */
function restore(): Promise<unknown> {
  const source = start.value?.source;
  return (restoring ??= (source ? load(source) : Promise.resolve())
    .then(() => player.refresh(), console.error)
    .finally(() => (restoring = undefined)));
}

async function markStart(isOwn: boolean, soup?: Source): Promise<void> {
  try {
    start.value = soup
      ? { source: soup, generation: "0", isOwn }
      : await engine
          .call("snapshot")
          .then(({ pattern, generation }) => ({ source: { pattern }, generation, isOwn }));
  } catch {
    start.value = null;
  }
}

/** Rejects with a Refusal, and the world is then as it was. */
async function change(work: () => Promise<string[] | null>, isOwn = true, soup?: Source) {
  try {
    warnings.value = (await work()) ?? [];
  } catch (thrown) {
    if (isLost(Refusal.of(thrown))) void restore();
    throw thrown;
  }
  trouble.value = null;
  await markStart(isOwn, soup);
  void player.refresh();
}

export async function fit(): Promise<void> {
  const { box, grid } = await engine.call("status");
  const margin = Math.max(box.width, box.height) / 8;
  const around = {
    x: box.x - margin,
    y: box.y - margin,
    width: box.width + 2 * margin,
    height: box.height + 2 * margin,
  };
  const showsGrid =
    grid && grid.width * grid.height <= Math.max(16 * box.width * box.height, 512 ** 2);
  player.camera.value = fitting(showsGrid ? grid : around, player.screen.value);
}

function owe(steps: number): Promise<void> {
  player.owed.value += steps;
  return player.refresh();
}

export async function open({ source, steps = 0, camera }: Opening, isOwn = false): Promise<void> {
  player.pause();
  await change(() => load(source), isOwn, "rule" in source ? source : undefined);
  player.inspected.value = null;
  if (camera) player.camera.value = camera;
  else await fit();
  if (steps === 0) return;
  await owe(steps);
  if (!camera) await fit();
}

export async function openFile(bytes: string | Uint8Array): Promise<void> {
  player.pause();
  await change(() => engine.call("loadPattern", bytes));
  await fit();
}

/** For changes that have no field of their own to be refused beside. */
function orTrouble(work: Promise<unknown>): void {
  work.catch((thrown) => (trouble.value = Refusal.of(thrown)));
}

/** Without its grid. */
export const bareRule = async (): Promise<string> =>
  (await engine.call("status")).rule.split(":")[0];

export const setRule = (rule: string) => change(() => engine.call("setRule", rule));

export function clear(): void {
  player.pause();
  orTrouble(change(() => engine.call("clearCells")));
}

export function undo(): void {
  player.pause();
  orTrouble(change(() => engine.call("undo")));
}

export function rewind(): void {
  if (!start.value) return;
  orTrouble(open({ source: start.value.source, camera: player.camera.value }, start.value.isOwn));
}

/** Makes a point that Undo comes back to. */
export function remember(): void {
  trouble.value = null;
  orTrouble(engine.call("remember"));
}

export function step(steps: number): void {
  player.isPlaying.value = false;
  remember();
  void owe(steps);
}

export function togglePlay(): void {
  if (player.isRunning) return player.pause();
  remember();
  player.isPlaying.value = true;
}

export function paint(cells: Point[], state: number): void {
  orTrouble(
    engine.call(
      "paintCells",
      cells.flatMap(({ x, y }) => [x, y]),
      state,
    ),
  );
  void player.refresh();
}

export const finishPainting = (): Promise<void> => markStart(true);
