// What the pointer and the keyboard do on the board.

import { signal } from "@preact/signals";
import type { Point } from "../engine/types";
import { ARROWS } from "../ui/keys";
import { tabulate } from "../ui/lists";
import { dragged, scaleOf, toScreen, toWorld } from "./camera";
import { finishPainting, fit, paint, player, remember, step, togglePlay, undo } from "./world";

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

function pixelOf({ offsetX, offsetY }: MouseEvent): Point {
  return { x: offsetX * screen.value.ratio, y: offsetY * screen.value.ratio };
}

function cellAt(pixel: Point): Point {
  const { x, y } = toWorld(pixel, camera.value, screen.value);
  return { x: Math.floor(x), y: Math.floor(y) };
}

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

const canDraw = (): boolean => frame.value !== null && scaleOf(camera.value, screen.value) >= 1;

const pointers = new Map<number, Point>();
/** What the pointers that are down are doing. A number is the state being painted. */
let action: number | "move" | "inspect" = "move";

function pinch(from: Point, to: Point, other: Point): void {
  const gap = ({ x, y }: Point) => Math.hypot(x - other.x, y - other.y) + 1;
  const between = ({ x, y }: Point) => ({ x: (x + other.x) / 2, y: (y + other.y) / 2 });
  moveCamera(between(from), between(to), Math.log2(gap(to) / gap(from)));
}

function drag(from: Point, to: Point): void {
  if (action === "move") moveCamera(from, to);
  else if (action === "inspect") inspected.value = cellAt(to);
  else if (canDraw()) paint(lineBetween(cellAt(from), cellAt(to)), action);
}

function endAction(): void {
  if (typeof action === "number") void finishPainting();
  action = "move";
}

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
  if (!canDraw()) return;
  cursor.value ??= cellAt(middle());
  remember();
  paint([cursor.value], inkFor(cursor.value));
  void finishPainting();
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

function release(event: PointerEvent): void {
  pointers.delete(event.pointerId);
  endAction();
}

export const gestures = {
  onPointerDown(event: PointerEvent) {
    const pixel = pixelOf(event);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pixel);
    cursor.value = null;
    // The first finger of a pinch was not meant to draw.
    if (pointers.size > 1 && typeof action === "number") undo();
    endAction();
    if (pointers.size > 1 || event.button !== 0 || event.shiftKey) return;
    if (tool.value === "inspect") action = "inspect";
    if (tool.value === "draw" && canDraw()) {
      remember();
      action = inkFor(cellAt(pixel));
    }
    drag(pixel, pixel);
  },
  onPointerMove(event: PointerEvent) {
    const [from, to] = [pointers.get(event.pointerId), pixelOf(event)];
    if (!from) return;
    pointers.set(event.pointerId, to);
    const other = [...pointers.values()].find((pixel) => pixel !== to);
    if (other) pinch(from, to, other);
    else drag(from, to);
  },
  onPointerUp: release,
  onPointerCancel: release,
  onWheel(event: WheelEvent) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    moveCamera(pixelOf(event), pixelOf(event), -pixels / (event.ctrlKey ? 60 : 240));
  },
  onKeyDown(event: KeyboardEvent) {
    const [arrow, command] = [ARROWS[event.key], KEYS[event.key]];
    if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || command)) return;
    event.preventDefault();
    if (arrow) moveCursor(arrow, event.shiftKey);
    else command?.();
  },
  onBlur: () => (cursor.value = null),
};
