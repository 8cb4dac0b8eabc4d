// Draws a frame of the world on a canvas.

import type { Box, CellWindow, Point } from "../engine/types";
import type { Frame } from "../engine/worker";
import { scaleOf, toScreen, type Camera, type Screen } from "./camera";

type Colour = [red: number, green: number, blue: number];

interface Theme {
  outside: string;
  ground: string;
  lines: string;
  ink: string;
  alive: Colour;
  /** Cells go from the first to the second as they decay. */
  young: Colour;
  old: Colour;
  window: Colour;
}

const LIGHT: Theme = {
  outside: "#f2f1ec",
  ground: "#ffffff",
  lines: "#1c252414",
  ink: "#1c2524",
  alive: [13, 115, 112],
  young: [240, 150, 60],
  old: [214, 200, 240],
  window: [230, 110, 30],
};
const DARK: Theme = {
  outside: "#182020",
  ground: "#0b100f",
  lines: "#e6edeb16",
  ink: "#e6edeb",
  alive: [95, 208, 197],
  young: [235, 140, 80],
  old: [62, 44, 110],
  window: [255, 164, 119],
};

/** In CSS pixels. Smaller cells have no lines between them. */
const LEAST_RULED_CELL = 7;

const packed = ([red, green, blue]: number[], alpha: number): number =>
  red | (green << 8) | (blue << 16) | (alpha << 24);

/** By state, or in a shrunk picture by brightness. */
function paletteOf({ alive, young, old }: Theme, { view, status }: Frame): Uint32Array {
  return new Uint32Array(256).map((_, level) => {
    if (level === 0 || view.shrink > 0) return packed(alive, level);
    const age = (level - 2) / Math.max(status.states - 3, 1);
    return packed(
      level === 1 ? alive : young.map((part, at) => part + age * (old[at] - part)),
      255,
    );
  });
}

/** A canvas with one pixel for each of some values. */
class Bitmap {
  readonly canvas = document.createElement("canvas");
  private image = new ImageData(1, 1);

  fill({ width, height }: Box, write: (pixels: Uint32Array) => void): void {
    if (this.image.width !== width || this.image.height !== height) {
      this.image = new ImageData(width, height);
      Object.assign(this.canvas, { width, height });
    }
    write(new Uint32Array(this.image.data.buffer));
    this.canvas.getContext("2d")!.putImageData(this.image, 0, 0);
  }
}

export interface Scene {
  frame: Frame;
  camera: Camera;
  screen: Screen;
  cursor: Point | null;
  isDark: boolean;
}

export class Painter {
  private readonly cells = new Bitmap();
  private readonly weights = new Bitmap();
  private readonly pen: CanvasRenderingContext2D;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.pen = canvas.getContext("2d")!;
  }

  paint(scene: Scene): void {
    const { frame, screen, cursor } = scene;
    const { canvas, pen } = this;
    const theme = scene.isDark ? DARK : LIGHT;
    if (canvas.width !== screen.width) canvas.width = screen.width;
    if (canvas.height !== screen.height) canvas.height = screen.height;
    pen.imageSmoothingEnabled = false;

    const whole = [0, 0, screen.width, screen.height] as const;
    const grid = frame.status.grid ? placeOnScreen(frame.status.grid, scene) : whole;
    pen.fillStyle = theme.outside;
    pen.fillRect(...whole);
    pen.fillStyle = theme.ground;
    pen.fillRect(...grid);
    this.paintCells(scene, theme);
    this.paintLines(scene, theme, grid);
    if (frame.window) this.paintWindow(frame.window, scene, theme);
    if (!cursor) return;
    pen.strokeStyle = theme.ink;
    pen.lineWidth = 2 * screen.ratio;
    pen.strokeRect(...place({ ...cursor, width: 1, height: 1 }, scene));
  }

  private paintCells(scene: Scene, theme: Theme): void {
    const { view, pixels: levels } = scene.frame;
    const palette = paletteOf(theme, scene.frame);
    this.cells.fill(view, (pixels) => {
      for (let at = 0; at < levels.length; ++at) pixels[at] = palette[levels[at]];
    });
    const side = 2 ** view.shrink;
    const [x, y, width, height] = [view.x, view.y, view.width, view.height].map((n) => n * side);
    this.pen.drawImage(this.cells.canvas, ...place({ x, y, width, height }, scene));
  }

  private paintLines({ camera, screen }: Scene, theme: Theme, [x, y, width, height]: Place): void {
    const scale = scaleOf(camera, screen);
    if (scale < LEAST_RULED_CELL * screen.ratio) return;
    const corner = toScreen({ x: Math.floor(camera.x), y: Math.floor(camera.y) }, camera, screen);
    const first = (from: number, line: number) => line - Math.floor((line - from) / scale) * scale;
    this.pen.fillStyle = theme.lines;
    for (let at = first(x, corner.x); at <= x + width; at += scale)
      this.pen.fillRect(at, y, 1, height);
    for (let at = first(y, corner.y); at <= y + height; at += scale)
      this.pen.fillRect(x, at, width, 1);
  }

  private paintWindow({ box, weights }: CellWindow, scene: Scene, theme: Theme): void {
    const heaviest = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 1);
    this.weights.fill(box, (pixels) =>
      weights.forEach((weight, at) => {
        const alpha = weight === 0 ? 0 : 30 + (60 * Math.abs(weight)) / heaviest;
        pixels[at] = packed(weight < 0 ? theme.old : theme.window, alpha);
      }),
    );
    this.pen.drawImage(this.weights.canvas, ...place(box, scene));
    this.pen.strokeStyle = `rgb(${theme.window.join(" ")})`;
    this.pen.lineWidth = scene.screen.ratio;
    this.pen.strokeRect(...place(box, scene));
  }
}

type Place = readonly [x: number, y: number, width: number, height: number];

function place(box: Box, { camera, screen }: Scene): Place {
  const { x, y } = toScreen(box, camera, screen);
  const scale = scaleOf(camera, screen);
  return [x, y, box.width * scale, box.height * scale];
}

/** Cut to the screen, since a canvas draws a vast rectangle inexactly. */
function placeOnScreen(box: Box, scene: Scene): Place {
  const { camera, screen } = scene;
  const from = toScreen(box, camera, screen);
  const to = toScreen({ x: box.x + box.width, y: box.y + box.height }, camera, screen);
  const [x, y] = [Math.max(from.x, 0), Math.max(from.y, 0)];
  const [right, bottom] = [Math.min(to.x, screen.width), Math.min(to.y, screen.height)];
  return [x, y, Math.max(right - x, 0), Math.max(bottom - y, 0)];
}
