// Between cells and the device's pixels.

import type { Box, Point, View } from "../engine/types";
import { clamp } from "../ui/lists";

/** `x` and `y` are at the middle of the screen, where a cell is about 2^`zoom` CSS pixels wide. */
export interface Camera extends Point {
  zoom: number;
}

/** In the device's pixels, of which a CSS pixel is `ratio` wide. */
export interface Screen {
  width: number;
  height: number;
  ratio: number;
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
  return {
    x: Math.round(screen.width / 2 + (cell.x - camera.x) * scale),
    y: Math.round(screen.height / 2 + (cell.y - camera.y) * scale),
  };
}

/** With the fraction of a cell. */
export function toWorld(pixel: Point, camera: Camera, screen: Screen): Point {
  const scale = scaleOf(camera, screen);
  return {
    x: camera.x + (pixel.x - screen.width / 2) / scale,
    y: camera.y + (pixel.y - screen.height / 2) / scale,
  };
}

export function viewOf(camera: Camera, screen: Screen): View {
  const scale = scaleOf(camera, screen);
  const side = Math.max(1, 1 / scale);
  const corner = toWorld({ x: 0, y: 0 }, camera, screen);
  return {
    x: Math.floor(corner.x / side),
    y: Math.floor(corner.y / side),
    width: Math.ceil(screen.width / (scale * side)) + 1,
    height: Math.ceil(screen.height / (scale * side)) + 1,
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
  const scale = Math.min(screen.width / box.width, screen.height / box.height) / 1.011;
  return {
    x: clamp(box.x + box.width / 2, -FARTHEST, FARTHEST),
    y: clamp(box.y + box.height / 2, -FARTHEST, FARTHEST),
    zoom: clamp(Math.log2(scale / screen.ratio), LEAST_ZOOM, 4),
  };
}
