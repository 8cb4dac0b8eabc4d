// Where the cells of each lattice lie on a plane, as in the program's pictures. Rows are 1 apart.

import type { Box, Lattice, Point } from "../engine/types";
import { tabulateGrid } from "../ui/lists";

const HALF_SIDE = 1 / Math.sqrt(3);

/** How far right a cell lies from the one before it, and from the one above it. */
export const STRIDES: Record<Lattice, { across: number; down: number }> = {
  square: { across: 1, down: 0 },
  hexagon: { across: 2 * HALF_SIDE, down: -HALF_SIDE },
  triangle: { across: HALF_SIDE, down: 0 },
};

export function toPlane({ x, y }: Point, lattice: Lattice): Point {
  const { across, down } = STRIDES[lattice];
  return { x: across * x + down * y, y };
}

export function fromPlane({ x, y }: Point, lattice: Lattice): Point {
  const { across, down } = STRIDES[lattice];
  return { x: (x - down * y) / across, y };
}

/** Of the box on the plane that holds a box of cells. */
export function sizeOnPlane({ width, height }: Box, lattice: Lattice): Point {
  const { across, down } = STRIDES[lattice];
  return { x: across * width + Math.abs(down) * height, y: height };
}

export interface Tiling {
  lattice: Lattice;
  grid: Box | null;
}

const outline = (...corners: number[][]): Point[] => corners.map(([x, y]) => ({ x, y }));
const SQUARE = outline([-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]);
const DOWN = outline([-HALF_SIDE, -0.5], [HALF_SIDE, -0.5], [0, 0.5]);
const UP = DOWN.map(({ x, y }) => ({ x, y: -y }));
const HALF_HEXAGON = outline([0, -2 / 3], [HALF_SIDE, -1 / 3], [HALF_SIDE, 1 / 3]);
const HEXAGON = [...HALF_HEXAGON, ...HALF_HEXAGON.map(({ x, y }) => ({ x: -x, y: -y }))];

/** On the plane, from the point (x + 1/2, y + 1/2). A grid counts triangles from its corner. */
export function cornersOf(x: number, y: number, { lattice, grid }: Tiling): Point[] {
  if (lattice !== "triangle") return lattice === "square" ? SQUARE : HEXAGON;
  return (x + y + (grid ? grid.x + grid.y : 0)) % 2 === 0 ? DOWN : UP;
}

/** On each of these lattices, it is the cell whose centre is nearest. */
export function cellAround(point: Point, tiling: Tiling): Point {
  const near = tabulateGrid(3, 3, (row, column) => {
    const [x, y] = [Math.floor(point.x) + column - 1, Math.floor(point.y) + row - 1];
    const corners = cornersOf(x, y, tiling);
    const centre = corners.reduce((sum, corner) => sum + corner.y, 0) / corners.length;
    const away = toPlane({ x: x + 0.5 - point.x, y: y + 0.5 - point.y }, tiling.lattice);
    return { x, y, distance: Math.hypot(away.x, away.y + centre) };
  });
  const { x, y } = near.flat().reduce((best, one) => (one.distance <= best.distance ? one : best));
  return { x, y };
}
