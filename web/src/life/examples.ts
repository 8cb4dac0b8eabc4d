import bosco from "../../../examples/bosco.rle?raw";
import glider from "../../../examples/glider.rle?raw";
import type { Opening } from "./opening";

const BOSCO = "R5,C0,M1,S34..58,B34..45,NM";
const GUN =
  "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

const soup = (rule: string, side: number, density: number, steps: number, seed = 1): Opening => ({
  source: { rule, side, density, seed },
  steps,
});
const drawn = (pattern: string, steps = 0): Opening => ({ source: { pattern }, steps });

/** Each is named in words.ts. */
export const EXAMPLES = {
  bugs: soup(`${BOSCO}:T256,256`, 256, 0.5, 30),
  bosco: drawn(bosco),
  ship: soup(BOSCO, 14, 0.5, 40, 23),
  largeBugs: soup("R10,C0,M1,S123..212,B123..170,NM:T512,512", 512, 0.44, 40),
  majority: soup("R4,C0,M1,S41..81,B41..81,NM:T512,512", 512, 0.5, 2),
  waffle: soup("R7,C0,M1,S100..200,B75..170,NM:P256,256", 18, 1, 56),
  modernArt: soup("R10,C255,M1,S2..3,B3..3,NM:T512,512", 512, 0.002, 300),
  glider: drawn(glider),
  gun: drawn(GUN, 120),
  conway: soup("B3/S23:T512,512", 512, 0.35, 0),
  starWars: soup("345/2/4:T256,256", 256, 0.35, 200),
  snowflake: drawn("x = 1, y = 1, rule = B1/S0123456H\no!", 23),
  triangles: soup("B45/S34567L:T64", 64, 0.35, 12),
  friends: soup("B2-a/S12:T128,128", 128, 0.2, 30),
  brain: soup("/2/3:T256,256", 256, 0.3, 100),
};

export type ExampleName = keyof typeof EXAMPLES;
