// What the pointer and the keyboard do on the board.

import { signal } from "@preact/signals";
import type { Point } from "../engine/types";
import { ARROWS, keyOf } from "../ui/keys";
import { tabulate } from "../ui/lists";
import type { Strokes } from "../ui/useStrokes";
import { dragged, scaleOf, toScreen, toWorld } from "./camera";
import { cellAround } from "./lattice";
import { beginPainting, fit, player, step, togglePlay } from "./world";

export type Tool = "move" | "draw" | "inspect";

export const tool = signal<Tool>("move");
/** The state that drawing gives a cell. */
export const brush = signal(1);
/** The keyboard's cell. */
export const cursor = signal<Point | null>(null);

const { camera, screen, frame, inspected } = player;

const middle = (): Point => ({ x: screen.value.width / 2, y: screen.value.height / 2 });

function moveCamera(from: Point, to: Point, zoomBy = 0): void {
  camera.value = dragged(camera.value, screen.value, from, to, zoomBy);
}

export const zoom = (by: number): void => moveCamera(middle(), middle(), by);

/** From a point of the window. */
function pixelOf({ x, y }: Point): Point {
  const { left, top } = document.querySelector(".board")!.getBoundingClientRect();
  return { x: (x - left) * screen.value.ratio, y: (y - top) * screen.value.ratio };
}

const cellAt = (pixel: Point): Point =>
  cellAround(toWorld(pixel, camera.value, screen.value), frame.value!.status);

/** A stroke that starts on a cell of the brush's own state erases. */
function inkFor({ x, y }: Point): number {
  const { view, pixels, status } = frame.value!;
  const state = Math.min(brush.value, status.states - 1);
  return pixels[(y - view.y) * view.width + x - view.x] === state ? 0 : state;
}

function lineBetween(from: Point, to: Point): Point[] {
  const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  return tabulate(length + 1, (at) => ({
    x: from.x + Math.round(((to.x - from.x) * at) / length),
    y: from.y + Math.round(((to.y - from.y) * at) / length),
  }));
}

const DRAWING_ZOOM = 3;

/** If cells are too small to draw, it zooms in on `pixel` instead. */
function canDrawAt(pixel: Point): boolean {
  const isLargeEnough = scaleOf(camera.value, screen.value) >= 1;
  if (!isLargeEnough) moveCamera(pixel, pixel, DRAWING_ZOOM - camera.value.zoom);
  return isLargeEnough;
}

export const strokes: Strokes = {
  begin(at, { button, shiftKey }) {
    cursor.value = null;
    if (!frame.value) return;
    const cellUnder = (point: Point) => cellAt(pixelOf(point));
    if (tool.value === "move" || button !== 0 || shiftKey) {
      return { move: (from, to) => moveCamera(pixelOf(from), pixelOf(to)) };
    }
    if (tool.value === "inspect") return { move: (_, to) => (inspected.value = cellUnder(to)) };
    if (!canDrawAt(pixelOf(at))) return;
    const { paint, end } = beginPainting(inkFor(cellUnder(at)));
    return { move: (from, to) => paint(lineBetween(cellUnder(from), cellUnder(to))), end };
  },
  pinch(...points) {
    const [from, to, other] = points.map(pixelOf);
    const gap = ({ x, y }: Point) => Math.hypot(x - other.x, y - other.y) + 1;
    const between = ({ x, y }: Point) => ({ x: (x + other.x) / 2, y: (y + other.y) / 2 });
    moveCamera(between(from), between(to), Math.log2(gap(to) / gap(from)));
  },
};

function moveCursor([down, right]: [number, number], isFar: boolean): void {
  const stride = isFar
    ? Math.ceil(screen.value.height / 4 / scaleOf(camera.value, screen.value))
    : 1;
  const from = cursor.value ?? cellAt(middle());
  const to = { x: from.x + right * stride, y: from.y + down * stride };
  cursor.value = to;
  if (tool.value === "inspect") inspected.value = to;
  const { x, y } = toScreen({ x: to.x + 0.5, y: to.y + 0.5 }, camera.value, screen.value);
  const isSeen = x > 0 && y > 0 && x < screen.value.width && y < screen.value.height;
  if (!isSeen) moveCamera({ x, y }, middle());
}

function toggleCell(): void {
  if (!canDrawAt(middle())) return;
  cursor.value ??= cellAt(middle());
  const { paint, end } = beginPainting(inkFor(cursor.value));
  paint([cursor.value]);
  end();
}

const KEYS: Record<string, (() => unknown) | undefined> = {
  " ": togglePlay,
  Enter: toggleCell,
  n: () => step(1),
  f: fit,
  "+": () => zoom(1),
  "=": () => zoom(1),
  "-": () => zoom(-1),
};

export const handlers = {
  onWheel(event: WheelEvent) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    const pixel = pixelOf({ x: event.clientX, y: event.clientY });
    moveCamera(pixel, pixel, -pixels / (event.ctrlKey ? 60 : 240));
  },
  onKeyDown(event: KeyboardEvent) {
    const [arrow, command] = [ARROWS[event.key], KEYS[keyOf(event)]];
    if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || command)) return;
    if (!frame.value) return;
    event.preventDefault();
    if (arrow) moveCursor(arrow, event.shiftKey);
    else command?.();
  },
  onBlur: () => (cursor.value = null),
};
