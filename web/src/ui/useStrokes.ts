// Tells a stroke from a scroll, for every grid.
//
// A mouse or a pen strokes at once. A finger scrolls the page if it sets off up or down. It strokes
// if it taps, sets off sideways, or first rests for a moment.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../engine/types";
import { beginOneStep } from "../shell/doc";
import { tabulate } from "./lists";

const REST_MILLISECONDS = 300;
/** In CSS pixels: how far a finger goes before it shows its direction. */
const SLOP = 8;

/** Points are in the window's CSS pixels. All that a stroke edits is one step for Undo. */
export interface Stroke {
  /** The first call is from the stroke's start to its start. */
  move(from: Point, to: Point): void;
  end?(): void;
}

export interface Strokes {
  begin(at: Point, press: PointerEvent): Stroke | undefined;
  /** One finger has moved, while another is at `other`. */
  pinch?: (from: Point, to: Point, other: Point) => void;
}

const pointOf = ({ clientX, clientY }: PointerEvent): Point => ({ x: clientX, y: clientY });

function listen(element: Element & GlobalEventHandlers, latest: { current: Strokes }): () => void {
  const pointers = new Map<number, Point>();
  let undecided: { press: PointerEvent; timer: number } | undefined;
  let stroke: (Stroke & { at: Point; endStep(): void }) | undefined;

  const finish = () => {
    clearTimeout(undecided?.timer);
    stroke?.end?.();
    stroke?.endStep();
    undecided = stroke = undefined;
    element.removeAttribute("data-touched");
  };
  const begin = (press: PointerEvent) => {
    finish();
    const at = pointOf(press);
    const begun = latest.current.begin(at, press);
    if (!begun) return;
    stroke = { ...begun, at, endStep: beginOneStep() };
    element.toggleAttribute("data-touched", press.pointerType === "touch");
    stroke.move(at, at);
  };

  const ending = new AbortController();
  const on = <Type extends keyof GlobalEventHandlersEventMap>(
    type: Type,
    hear: (event: GlobalEventHandlersEventMap[Type]) => unknown,
  ) => element.addEventListener(type, hear, { signal: ending.signal, passive: false });

  on("pointerdown", (press) => {
    if (press.isPrimary) pointers.clear();
    pointers.set(press.pointerId, pointOf(press));
    element.setPointerCapture(press.pointerId);
    finish();
    if (pointers.size > 1) return;
    if (press.pointerType !== "touch") return begin(press);
    undecided = { press, timer: window.setTimeout(() => begin(press), REST_MILLISECONDS) };
  });
  on("pointermove", (event) => {
    const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
    if (!from) return;
    pointers.set(event.pointerId, to);
    const other = [...pointers.values()].find((point) => point !== to);
    if (other) return latest.current.pinch?.(from, to, other);
    if (undecided) {
      const start = pointOf(undecided.press);
      const [across, down] = [Math.abs(to.x - start.x), Math.abs(to.y - start.y)];
      if (Math.max(across, down) < SLOP) return;
      if (across > down) begin(undecided.press);
      else finish();
    }
    if (!stroke) return;
    stroke.move(stroke.at, to);
    stroke.at = to;
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    on(type, ({ pointerId }) => {
      if (undecided && type === "pointerup") begin(undecided.press);
      pointers.delete(pointerId);
      finish();
    });
  }
  on("touchmove", (event) => {
    const isOurs = stroke ?? (pointers.size > 1 && latest.current.pinch);
    if (isOurs && event.cancelable) event.preventDefault();
  });
  on("contextmenu", (event) => {
    if (element.hasAttribute("data-touched")) event.preventDefault();
    else finish();
  });
  return () => (finish(), ending.abort());
}

/** The element needs the class `strokes`. Without `strokes`, it is left alone. */
export function useStrokes(target: RefObject<HTMLElement | SVGElement | null>, strokes?: Strokes) {
  const latest = useRef(strokes!);
  if (strokes) latest.current = strokes;
  useLayoutEffect(() => strokes && listen(target.current!, latest), [!strokes]);
}

export interface Cell {
  row: number;
  column: number;
}

/** That of an element of `grid` with `data-row` and `data-column`, or of one inside it. */
export function cellOf(target: Element | null, grid: Element): Cell | undefined {
  const cell = target?.closest<HTMLElement>("[data-row]");
  if (!cell || !grid.contains(cell)) return undefined;
  return { row: Number(cell.dataset.row), column: Number(cell.dataset.column) };
}

/** A stroke that gives `visit` the cells it enters, with none skipped however quick it is. */
export function overCells(grid: Element, visit: (cells: Cell[]) => void): Stroke {
  const STRIDE = 3;
  let last: Cell | undefined;
  return {
    move(from, to) {
      const strides = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STRIDE) || 1;
      const entered = tabulate(strides, (at) => {
        const along = (axis: "x" | "y") =>
          from[axis] + ((to[axis] - from[axis]) * (at + 1)) / strides;
        const cell = cellOf(document.elementFromPoint(along("x"), along("y")), grid);
        const isNew = cell && (cell.row !== last?.row || cell.column !== last.column);
        return isNew ? [(last = cell)] : [];
      }).flat();
      if (entered.length > 0) visit(entered);
    },
  };
}
