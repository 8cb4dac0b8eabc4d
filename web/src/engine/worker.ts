// The library in a worker, with the few calls that join several of its own.

import { sha256 } from "@noble/hashes/sha2.js";
import course from "accrue-modules/course.mjs";
import life from "accrue-modules/life.mjs";
import tile from "accrue-modules/tile.mjs";
import { zipSync } from "fflate";
import { following, viewOf, type Camera, type Screen } from "../life/camera";
import { engineOf } from "./load";
import { paceOfDevice } from "./pace";
import { notFetched } from "./refusal";
import { serve } from "./serve";
import type {
  CellWindow,
  Census,
  Engine,
  OnProgress,
  Point,
  SoupSearch,
  View,
  WorldStatus,
} from "./types";

export interface Frame {
  stepsTaken: number;
  status: WorldStatus;
  /** It has moved, if the pattern was leaving its view. */
  camera: Camera;
  view: View;
  pixels: Uint8Array;
  window: CellWindow | null;
}

const hash = (text: string): Uint8Array => sha256(new TextEncoder().encode(text));

function callsOf(engine: Engine) {
  return {
    ...engine,

    paceOfDevice,

    frame(
      steps: number,
      milliseconds: number,
      from: Camera,
      screen: Screen,
      cell: Point | null,
    ): Frame {
      const before = steps > 0 ? engine.status().box : null;
      const stepsTaken = before ? engine.advance(steps, milliseconds) : 0;
      const status = engine.status();
      const shown = { ...screen, lattice: status.lattice };
      const camera = before && !status.grid ? following(from, shown, before, status.box) : from;
      const view = viewOf(camera, shown);
      const window = cell && engine.windowAt(cell.x, cell.y);
      return { stepsTaken, status, camera, view, pixels: engine.pixels(view), window };
    },

    rootedSearch: (search: SoupSearch, onCensus: (sofar: Census) => void): Census =>
      engine.searchSoups(search, hash, onCensus),

    rootedSoup: (search: SoupSearch, soup: number): string => engine.soupOf(search, soup, hash),

    zippedKit: (problem: string, inKorean: boolean, onProgress: OnProgress): Uint8Array =>
      zipSync({ [`${problem}-kit`]: engine.kitFiles(problem, inKorean, onProgress) }, { level: 1 }),

    decimalCount: (...args: Parameters<Engine["countTilings"]>): string => {
      const bytes = engine.countTilings(...args).reverse();
      const hex = bytes.map((byte) => byte.toString(16).padStart(2, "0"));
      return BigInt(`0x0${hex.join("")}`).toString();
    },
  };
}

export type EngineCalls = ReturnType<typeof callsOf>;

const MODULES = { course, life, tile };
export type ModuleName = keyof typeof MODULES;

serve(MODULES[self.name as ModuleName]().then(engineOf, notFetched).then(callsOf));
