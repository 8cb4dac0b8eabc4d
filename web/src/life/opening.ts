// What the world starts from, and how a link spells it.

import { badParam, numberIn, wholeIn, type Params } from "../shell/address";
import { quoted } from "../shell/files";
import { FARTHEST, LEAST_ZOOM, MOST_ZOOM, type Camera } from "./camera";

export interface Soup {
  rule: string;
  side: number;
  density: number;
  seed: number;
}

/** A pattern that is too long for a link is `kept` on the shelf, under that name. */
export type Source = Soup | { pattern: string } | { kept: string };

export interface Opening {
  source: Source;
  steps?: number;
  camera?: Camera;
}

export const MOST_SOUP_SIDE = 4096;
export const MOST_STEPS = 1e9;

function required(name: string, value: number | undefined): number {
  if (value === undefined) throw badParam(name);
  return value;
}

function cameraIn(text: string): Camera {
  const [x, y, zoom] = text.split(",");
  return {
    x: required("view", numberIn(x, -FARTHEST, FARTHEST)),
    y: required("view", numberIn(y, -FARTHEST, FARTHEST)),
    zoom: required("view", numberIn(zoom, LEAST_ZOOM, MOST_ZOOM)),
  };
}

function sourceIn(params: URLSearchParams): Source | null {
  const [pattern, kept] = [params.get("pattern"), params.get("kept")];
  if (pattern !== null) return { pattern };
  if (kept !== null) return { kept };
  if (!params.has("rule") && !params.has("side")) return null;
  return {
    rule: params.get("rule") ?? "B3/S23",
    side: required("side", wholeIn(params.get("side") ?? "64", 1, MOST_SOUP_SIDE)),
    density: required("density", numberIn(params.get("density") ?? "0.5", 0, 1)),
    seed: required("seed", wholeIn(params.get("seed") ?? "1", 0, Number.MAX_SAFE_INTEGER)),
  };
}

/** Null if the link names no cells. Throws a Refusal if it is malformed. */
export function openingIn(params: URLSearchParams): Opening | null {
  const [source, view] = [sourceIn(params), params.get("view")];
  if (!source) return null;
  return {
    source,
    steps: required("steps", wholeIn(params.get("steps") ?? "0", 0, Number.MAX_SAFE_INTEGER)),
    camera: view === null ? undefined : cameraIn(view),
  };
}

export function paramsOf({ source, steps, camera }: Opening): Params {
  const view = camera && [camera.x, camera.y, camera.zoom].map((n) => Number(n.toFixed(3))).join();
  return { ...source, steps: steps || undefined, view };
}

/** What would run it outside a browser. */
export function commandFor(source: Source | null): string {
  const cells =
    source && "rule" in source
      ? `--soup ${source.side}x${source.side} --density ${source.density} --seed ${source.seed} --rule ${quoted(source.rule)}`
      : "pattern.rle";
  return `accrue life run ${cells} -g 1000 -o later.rle`;
}
