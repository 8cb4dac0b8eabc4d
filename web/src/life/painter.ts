// Draws a frame of the world on a canvas.

import type { Box, CellWindow, Point, View } from "../engine/types";
import type { Frame } from "../engine/worker";
import { scaleOf, toScreen, type Camera, type Screen } from "./camera";
import { cornersOf, STRIDES, toPlane } from "./lattice";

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
/** Smaller hexagons and triangles are drawn as the slanted boxes of the same place and area. */
const LEAST_SHAPED_CELL = 5;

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

    pen.fillStyle = frame.status.grid ? theme.outside : theme.ground;
    pen.fillRect(0, 0, screen.width, screen.height);
    const seen = seenPartOfGrid(frame);
    pen.fillStyle = theme.ground;
    if (frame.status.grid) this.over(seen, scene, () => pen.fillRect(0, 0, 1, 1));

    const size = scaleOf(scene.camera, screen) / screen.ratio;
    const isShaped = screen.lattice !== "square" && size >= LEAST_SHAPED_CELL;
    const palette = paletteOf(theme, frame);
    if (isShaped) {
      const { view, pixels } = frame;
      const dead = size >= 2 * LEAST_RULED_CELL ? theme.lines : undefined;
      const styles = [dead, ...Array.from(palette.subarray(1), styleOf)];
      this.paintShapes(
        seen,
        scene,
        (x, y) => styles[pixels[(y - view.y) * view.width + x - view.x]],
      );
    } else {
      this.paintCells(scene, palette);
      if (size >= LEAST_RULED_CELL) this.paintLines(seen, scene, theme);
    }
    if (frame.window) this.paintWindow(frame.window, scene, theme, isShaped);
    if (!cursor) return;
    pen.strokeStyle = theme.ink;
    pen.lineWidth = 2 * screen.ratio;
    const outline = new Path2D();
    outliner(scene, 1)(outline, cursor.x, cursor.y);
    outline.closePath();
    pen.stroke(outline);
  }

  /** Lets `draw` draw in the square from (0, 0) to (1, 1), which is laid over a box of cells. */
  private over(box: Box, { camera, screen }: Scene, draw: () => void): void {
    const { x, y } = toScreen(box, camera, screen);
    const { across, down } = STRIDES[screen.lattice];
    const [width, height] = [box.width, box.height].map((side) => side * scaleOf(camera, screen));
    this.pen.setTransform(width * across, 0, height * down, height, x, y);
    draw();
    this.pen.resetTransform();
  }

  private paintCells(scene: Scene, palette: Uint32Array): void {
    const { view, pixels: levels } = scene.frame;
    this.cells.fill(view, (pixels) => {
      for (let at = 0; at < levels.length; ++at) pixels[at] = palette[levels[at]];
    });
    this.over(cellsIn(view), scene, () => this.pen.drawImage(this.cells.canvas, 0, 0, 1, 1));
  }

  /** Row by row, since a canvas fills many small paths sooner than one large one. */
  private paintShapes(box: Box, scene: Scene, style: (x: number, y: number) => string | undefined) {
    const addCell = outliner(scene, 0.92);
    for (let y = box.y; y < box.y + box.height; ++y) {
      const paths = new Map<string, Path2D>();
      for (let x = box.x; x < box.x + box.width; ++x) {
        const wanted = style(x, y);
        if (!wanted) continue;
        if (!paths.has(wanted)) paths.set(wanted, new Path2D());
        addCell(paths.get(wanted)!, x, y);
      }
      for (const [wanted, path] of paths) {
        this.pen.fillStyle = wanted;
        this.pen.fill(path);
      }
    }
  }

  private paintLines(box: Box, { camera, screen }: Scene, theme: Theme): void {
    const scale = scaleOf(camera, screen);
    const { x, y } = toScreen(box, camera, screen);
    this.pen.fillStyle = theme.lines;
    for (let at = 0; at <= box.width; ++at)
      this.pen.fillRect(x + at * scale, y, 1, box.height * scale);
    for (let at = 0; at <= box.height; ++at)
      this.pen.fillRect(x, y + at * scale, box.width * scale, 1);
  }

  private paintWindow({ box, weights }: CellWindow, scene: Scene, theme: Theme, isShaped: boolean) {
    const heaviest = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 1);
    const shadeOf = (weight: number) =>
      packed(
        weight < 0 ? theme.old : theme.window,
        weight && 30 + (60 * Math.abs(weight)) / heaviest,
      );
    if (isShaped) {
      const weightAt = (x: number, y: number) => weights[(y - box.y) * box.width + x - box.x];
      const seen = intersection(box, scene.frame.view);
      return this.paintShapes(seen, scene, (x, y) => styleOf(shadeOf(weightAt(x, y))));
    }
    this.weights.fill(box, (pixels) =>
      weights.forEach((weight, at) => (pixels[at] = shadeOf(weight))),
    );
    this.over(box, scene, () => {
      this.pen.drawImage(this.weights.canvas, 0, 0, 1, 1);
      this.pen.beginPath();
      this.pen.rect(0, 0, 1, 1);
    });
    this.pen.strokeStyle = `rgb(${theme.window.join(" ")})`;
    this.pen.lineWidth = scene.screen.ratio;
    this.pen.stroke();
  }
}

const styleOf = (colour: number): string =>
  `rgb(${colour & 255} ${(colour >> 8) & 255} ${(colour >> 16) & 255} / ${(colour >>> 24) / 255})`;

/** Gives a function that adds the outline of a cell to a path, at `part` of its size. */
function outliner({ camera, screen, frame }: Scene, part: number) {
  const scale = scaleOf(camera, screen);
  const size = part * scale;
  return (path: Path2D, x: number, y: number): void => {
    const middle = toPlane({ x: x + 0.5 - camera.x, y: y + 0.5 - camera.y }, screen.lattice);
    const left = screen.width / 2 + middle.x * scale;
    const top = screen.height / 2 + middle.y * scale;
    const corners = cornersOf(x, y, frame.status);
    path.moveTo(left + corners[0].x * size, top + corners[0].y * size);
    for (let at = 1; at < corners.length; ++at) {
      path.lineTo(left + corners[at].x * size, top + corners[at].y * size);
    }
  };
}

function cellsIn(view: View): Box {
  const [x, y, width, height] = [view.x, view.y, view.width, view.height].map(
    (n) => n * 2 ** view.shrink,
  );
  return { x, y, width, height };
}

function intersection(a: Box, b: Box): Box {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.max(Math.min(a.x + a.width, b.x + b.width) - x, 0);
  return { x, y, width, height: Math.max(Math.min(a.y + a.height, b.y + b.height) - y, 0) };
}

/** Cut to the view, since a canvas draws a vast rectangle inexactly. */
const seenPartOfGrid = ({ view, status }: Frame): Box =>
  intersection(cellsIn(view), status.grid ?? cellsIn(view));
