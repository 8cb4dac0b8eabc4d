// Pictures of the places of a lattice: one to look at, and one to paint.

import { useRef, useState } from "preact/hooks";
import type { Place } from "../engine/types";
import { ARROWS } from "../ui/keys";
import { clamp } from "../ui/lists";
import { overCells, useStrokes, type Cell } from "../ui/useStrokes";
import { isDrawn } from "./puzzle";
import { say } from "./words";

const pointsOf = ({ corners }: Place): string => corners.map(({ x, y }) => `${x},${y}`).join(" ");

function frameOf(places: Place[]) {
  const corners = places.flatMap((place) => place.corners);
  const [[x, width], [y, height]] = (["x", "y"] as const).map((axis) => {
    const least = corners.reduce((least, corner) => Math.min(least, corner[axis]), Infinity);
    const most = corners.reduce((most, corner) => Math.max(most, corner[axis]), -Infinity);
    return [least - 0.1, most - least + 0.2];
  });
  return { viewBox: `${x} ${y} ${width} ${height}`, style: { "--wide": width, "--high": height } };
}

export function Shape({ label, places }: { label: string; places: Place[][] }) {
  const cells = places.flat().filter((place) => place.isCell);
  return (
    <svg class="shape" role="img" {...frameOf(cells)}>
      <title>{label}</title>
      {cells.map((cell) => (
        <polygon points={pointsOf(cell)} />
      ))}
    </svg>
  );
}

/** `places` may lag behind `drawing`, which then decides. */
function cellsOf(places: Place[][], drawing: string): boolean[][] {
  const rows = isDrawn(drawing) ? drawing.split("/") : null;
  return places.map((line, row) =>
    line.map(({ isCell }, column) => (rows ? (rows[row]?.[column] ?? ".") !== "." : isCell)),
  );
}

interface Props {
  label: string;
  places: Place[][];
  /** A board's name or drawing. */
  value: string;
  onChange: (drawing: string) => void;
}

export function Paintable({ label, places, value, onChange }: Props) {
  const [cursor, setCursor] = useState<[number, number] | null>(null);
  const picture = useRef<SVGSVGElement>(null);
  const cells = cellsOf(places, value);
  const at = cursor && [
    clamp(cursor[0], 0, cells.length - 1),
    clamp(cursor[1], 0, cells[0].length - 1),
  ];

  const paint = (touched: Cell[], isCell: boolean) => {
    if (touched.every(({ row, column }) => cells[row][column] === isCell)) return;
    for (const { row, column } of touched) cells[row][column] = isCell;
    const marks = cells.map((line, row) =>
      line.map((isCell, column) => (isCell ? places[row][column].mark : ".")).join(""),
    );
    onChange(marks.join("/"));
  };
  useStrokes(picture, {
    begin(_, { button }) {
      if (button !== 0) return;
      setCursor(null);
      let ink: boolean | undefined;
      return overCells(picture.current!, (touched) =>
        paint(touched, (ink ??= !cells[touched[0].row][touched[0].column])),
      );
    },
  });
  const press = (event: KeyboardEvent) => {
    const arrow = ARROWS[event.key];
    if (!arrow && event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    if (!at) setCursor([0, 0]);
    else if (arrow) setCursor([at[0] + arrow[0], at[1] + arrow[1]]);
    else paint([{ row: at[0], column: at[1] }], !cells[at[0]][at[1]]);
  };

  return (
    <>
      <svg
        ref={picture}
        class="paintable strokes"
        role="application"
        aria-label={`${label}. ${say("paintHelp")}`}
        tabindex={0}
        {...frameOf(places.flat())}
        onKeyDown={press}
        onBlur={() => setCursor(null)}
      >
        {places.map((line, row) =>
          line.map((place, column) => (
            <polygon
              class={cells[row][column] ? "cell-on" : "cell-off"}
              points={pointsOf(place)}
              data-row={row}
              data-column={column}
            />
          )),
        )}
        {at && <polygon class="cursor" points={pointsOf(places[at[0]][at[1]])} />}
      </svg>
      <span class="unseen" aria-live="polite">
        {at && say(cells[at[0]][at[1]] ? "cellAt" : "gapAt", at[0] + 1, at[1] + 1)}
      </span>
    </>
  );
}
