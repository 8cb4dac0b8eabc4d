// The library in a worker, with the few calls that join several of its own.

import { sha256 } from "@noble/hashes/sha2.js";
import { zipSync } from "fflate";
import { loadEngine } from "./load";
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
  view: View;
  pixels: Uint8Array;
  window: CellWindow | null;
}

const hash = (text: string): Uint8Array => sha256(new TextEncoder().encode(text));

function callsOf(engine: Engine) {
  return {
    ...engine,

    frame: (steps: number, milliseconds: number, view: View, cell: Point | null): Frame => ({
      stepsTaken: steps > 0 ? engine.advance(steps, milliseconds) : 0,
      status: engine.status(),
      view,
      pixels: engine.pixels(view),
      window: cell && engine.windowAt(cell.x, cell.y),
    }),

    snapshot: () => ({
      pattern: engine.worldText(),
      generation: engine.status().generation,
    }),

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

serve(loadEngine().then(callsOf));
