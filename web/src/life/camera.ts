// Between cells and the device's pixels.

import type { Box, Lattice, Point, View } from "../engine/types";
import { clamp } from "../ui/lists";
import { fromPlane, sizeOnPlane, toPlane } from "./lattice";

/** `x` and `y` are at the middle of the screen, where a cell is about 2^`zoom` CSS pixels wide. */
export interface Camera extends Point {
  zoom: number;
}

/** In the device's pixels, of which a CSS pixel is `ratio` wide. */
export interface Screen {
  width: number;
  height: number;
  ratio: number;
  lattice: Lattice;
}

export const LEAST_ZOOM = -30;
export const MOST_ZOOM = 6;
export const FARTHEST = 1e14;

/** Pixels to a cell. It is whole, or one over a power of two, so that all cells look alike. */
export function scaleOf({ zoom }: Camera, { ratio }: Screen): number {
  const wanted = 2 ** zoom * ratio * 1.01;
  return wanted >= 1 ? Math.floor(wanted) : 2 ** Math.floor(Math.log2(wanted));
}

export function toScreen(cell: Point, camera: Camera, screen: Screen): Point {
  const scale = scaleOf(camera, screen);
  const { x, y } = toPlane({ x: cell.x - camera.x, y: cell.y - camera.y }, screen.lattice);
  return {
    x: Math.round(screen.width / 2 + x * scale),
    y: Math.round(screen.height / 2 + y * scale),
  };
}

/** With the fraction of a cell. */
export function toWorld(pixel: Point, camera: Camera, screen: Screen): Point {
  const scale = scaleOf(camera, screen);
  const away = {
    x: (pixel.x - screen.width / 2) / scale,
    y: (pixel.y - screen.height / 2) / scale,
  };
  const { x, y } = fromPlane(away, screen.lattice);
  return { x: camera.x + x, y: camera.y + y };
}

export function viewOf(camera: Camera, screen: Screen): View {
  const side = Math.max(1, 1 / scaleOf(camera, screen));
  const first = toWorld({ x: 0, y: 0 }, camera, screen);
  const last = toWorld({ x: screen.width, y: screen.height }, camera, screen);
  // Hexagons and triangles reach into the boxes of their neighbours.
  const margin = screen.lattice === "square" ? 0 : 1;
  return {
    x: Math.floor(first.x / side) - margin,
    y: Math.floor(first.y / side) - margin,
    width: Math.ceil((last.x - first.x) / side) + 1 + 2 * margin,
    height: Math.ceil((last.y - first.y) / side) + 1 + 2 * margin,
    shrink: Math.log2(side),
  };
}

/** What was at the pixel `from` comes to `to`, while the zoom grows by `zoomBy`. */
export function dragged(
  camera: Camera,
  screen: Screen,
  from: Point,
  to: Point,
  zoomBy = 0,
): Camera {
  const zoomed = { ...camera, zoom: clamp(camera.zoom + zoomBy, LEAST_ZOOM, MOST_ZOOM) };
  const [held, under] = [toWorld(from, camera, screen), toWorld(to, zoomed, screen)];
  return {
    x: clamp(camera.x + held.x - under.x, -FARTHEST, FARTHEST),
    y: clamp(camera.y + held.y - under.y, -FARTHEST, FARTHEST),
    zoom: zoomed.zoom,
  };
}

export function fitting(box: Box, screen: Screen): Camera {
  const size = sizeOnPlane(box, screen.lattice);
  const scale = Math.min(screen.width / size.x, screen.height / size.y) / 1.011;
  return {
    x: clamp(box.x + box.width / 2, -FARTHEST, FARTHEST),
    y: clamp(box.y + box.height / 2, -FARTHEST, FARTHEST),
    zoom: clamp(Math.log2(scale / screen.ratio), LEAST_ZOOM, 4),
  };
}

/** The camera that goes along with a small pattern which was in view, once that nears the edge. */
export function following(camera: Camera, screen: Screen, before: Box, after: Box): Camera {
  const FREE_PART = 0.7;
  const scale = scaleOf(camera, screen);
  const half = { x: screen.width / scale / 2, y: screen.height / scale / 2 };
  const [from, to] = [before, after].map(({ x, y, width, height }) =>
    toPlane({ x: x + width / 2 - camera.x, y: y + height / 2 - camera.y }, screen.lattice),
  );
  const size = sizeOnPlane(after, screen.lattice);
  const axes = ["x", "y"] as const;
  const isFollowed = (axis: "x" | "y") =>
    Math.abs(from[axis]) < half[axis] && size[axis] > 0 && size[axis] < 2 * half[axis];
  if (!axes.every(isFollowed)) return camera;
  const [x, y] = axes.map((axis) => {
    const free = Math.max(FREE_PART * half[axis] - size[axis] / 2, 0);
    const moved = to[axis] - from[axis];
    return clamp(moved, Math.min(to[axis] + free, 0), Math.max(to[axis] - free, 0));
  });
  const by = fromPlane({ x, y }, screen.lattice);
  const [toX, toY] = axes.map((axis) => clamp(camera[axis] + by[axis], -FARTHEST, FARTHEST));
  return { x: toX, y: toY, zoom: camera.zoom };
}
