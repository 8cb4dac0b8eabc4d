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

export type Source = Soup | { pattern: string };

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

/** Null if the link names no cells. Throws a Refusal if it is malformed. */
export function openingIn(params: URLSearchParams): Opening | null {
  const [pattern, view] = [params.get("pattern"), params.get("view")];
  if (pattern === null && !params.has("rule") && !params.has("side")) return null;
  return {
    source:
      pattern !== null
        ? { pattern }
        : {
            rule: params.get("rule") ?? "B3/S23",
            side: required("side", wholeIn(params.get("side") ?? "64", 1, MOST_SOUP_SIDE)),
            density: required("density", numberIn(params.get("density") ?? "0.5", 0, 1)),
            seed: required("seed", wholeIn(params.get("seed") ?? "1", 0, Number.MAX_SAFE_INTEGER)),
          },
    steps: required("steps", wholeIn(params.get("steps") ?? "0", 0, MOST_STEPS)),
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
