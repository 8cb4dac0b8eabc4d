// Keeps the address, and the browser's storage, in step with the world.

import { effect, signal } from "@preact/signals";
import { LONGEST_PARAM, queryOf, record } from "../shell/address";
import { store, stored } from "../shell/storage";
import { EXAMPLES } from "./examples";
import { MOST_STEPS, openingIn, paramsOf, type Opening } from "./opening";
import { engine, open, player, start } from "./world";

/** Up to this, the cells themselves make a short link, which opens without a wait. */
const SMALL_POPULATION = 1000;

export const isTooLargeToLink = signal(false);
let recorded = "";

async function currentOpening(): Promise<Opening | null> {
  const [from, camera] = [start.peek(), player.camera.peek()];
  const { generation, population, isTree } = await engine.call("status");
  const steps = from ? Number(BigInt(generation) - BigInt(from.generation)) : Infinity;
  const replay = from && steps <= MOST_STEPS ? { source: from.source, steps, camera } : null;
  const isLarge = !isTree && Number(population) > (replay ? SMALL_POPULATION : LONGEST_PARAM);
  if (steps === 0 || isLarge) return replay;
  const { pattern } = await engine.call("snapshot");
  return replay && pattern.length > LONGEST_PARAM ? replay : { source: { pattern }, camera };
}

/** False if no link can hold the world. */
export async function recordWorld(): Promise<boolean> {
  const opening = await currentOpening().catch(() => null);
  if (opening && start.peek()?.isOwn) store("life", queryOf(paramsOf(opening)));
  const fits =
    !!opening && !("pattern" in opening.source && opening.source.pattern.length > LONGEST_PARAM);
  const params = fits ? paramsOf(opening) : {};
  isTooLargeToLink.value = !fits;
  recorded = queryOf(params);
  record("life", "", params);
  return fits;
}

/** Records the world whenever it has been at rest for a moment. Gives a function that ends this. */
export function keepRecording(): () => void {
  return effect(() => {
    void player.camera.value;
    if (player.isRunning || !(start.value || recorded)) return;
    const timer = setTimeout(() => void recordWorld(), 100);
    return () => clearTimeout(timer);
  });
}

async function openUsual(): Promise<void> {
  if (start.peek()) return;
  const own = new URLSearchParams(stored("life") ?? "");
  try {
    await open(openingIn(own) ?? EXAMPLES.bugs, own.size > 0);
  } catch {
    await open(EXAMPLES.bugs);
  }
}

/** Rejects with a Refusal if the link is bad, and shows the visitor's own world instead. */
export async function follow(params: URLSearchParams, isOwn: boolean): Promise<void> {
  try {
    const opening = params.toString() === recorded ? null : openingIn(params);
    if (opening) return await open(opening, isOwn && params.toString() === stored("life"));
  } catch (thrown) {
    await openUsual();
    throw thrown;
  }
  await openUsual();
}
