// What several figures are made of.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Area } from "../engine/types";
import { Choice } from "../ui/Choice";
import { Icon } from "../ui/Icon";
import { inArea, tabulateGrid, withCell } from "../ui/lists";
import { NumberInput, Stepper } from "../ui/NumberField";
import { CellGrid, type GridProps } from "./CellGrid";
import { shown, type Cell, type FigureProps } from "./lesson";
import { say } from "./words";

/** Its cells are sized so that `across` of them fit. */
export function Panel(props: { title?: string; across: number; children: ComponentChildren }) {
  return (
    <div class="panel">
      <div style={{ "--across": props.across }}>
        {props.title && <h3>{props.title}</h3>}
        {props.children}
      </div>
    </div>
  );
}

/** Whether a press edits the figure or points into it, and the switch between the two. */
export function useEditing(pointing: string, editing: string) {
  const [mode, setMode] = useState<"point" | "edit">("point");
  const options = { point: pointing, edit: editing };
  const control = <Choice label={say("mode")} options={options} value={mode} onChange={setMode} />;
  return [mode === "edit", control] as const;
}

/** Picks one of a case's queries, if it has several. */
export function QueryPicker(props: { count: number; focus: Cell; setFocus: (cell: Cell) => void }) {
  if (props.count < 2) return null;
  return (
    <Stepper
      label={say("query")}
      value={props.focus.row + 1}
      least={1}
      most={props.count}
      onChange={(query) => props.setFocus({ row: query - 1, column: 0 })}
    />
  );
}

/** An `onPaint` that gives a whole stroke the mark which its first cell lacked. */
export function painting<Case extends { board: string[][] }>(
  { given, change }: FigureProps<Case, unknown>,
  marks: string,
): GridProps["onPaint"] {
  return (first) => {
    const ink = marks.replace(given.board[first.row][first.column], "");
    const paint = (board: string[][], { row, column }: Cell) => withCell(board, row, column, ink);
    return (cells) => change((newest) => ({ ...newest, board: cells.reduce(paint, newest.board) }));
  };
}

export function ShuffleButton({ onClick }: { onClick: () => void }) {
  return (
    <button onClick={onClick}>
      <Icon name="shuffle" />
      {say("shuffle")}
    </button>
  );
}

interface NumbersProps extends Pick<
  GridProps,
  "label" | "first" | "area" | "onSelect" | "onPoint"
> {
  values: number[][];
  limits: [least: number, most: number];
  isEditing: boolean;
  onEdit: (values: number[][]) => void;
}

export function Numbers({ values, limits, isEditing, onEdit, ...grid }: NumbersProps) {
  const first = grid.first ?? 1;
  const input = (row: number, column: number) => (
    <NumberInput
      label={`A${values.length > 1 ? `[${row + first}]` : ""}[${column + first}]`}
      value={values[row][column]}
      least={limits[0]}
      most={limits[1]}
      onChange={(value) => onEdit(withCell(values, row, column, value))}
    />
  );
  return (
    <CellGrid
      {...grid}
      {...(isEditing && { onSelect: undefined, onPoint: undefined })}
      rows={values.length}
      columns={values[0].length}
      look={(row, column) => ({
        content: isEditing ? input(row, column) : shown(values[row][column]),
      })}
    />
  );
}

/** Fills `entries` one by one, on a timer or by a slider. `at` is the newest, or null when full. */
export function useFilling(entries: number) {
  const [filled, setFilled] = useState(Infinity);
  const [isPlaying, setPlaying] = useState(false);
  const at = filled < entries ? filled : null;
  useEffect(() => {
    if (!isPlaying) return;
    if (at === null) return setPlaying(false);
    const timer = setTimeout(() => setFilled(at + 1), entries > 16 ? 550 : 900);
    return () => clearTimeout(timer);
  }, [isPlaying, at]);
  const show = (entry: number) => {
    setPlaying(false);
    setFilled(entry < entries ? entry : Infinity);
  };
  const toggle = () => {
    if (at === null) setFilled(0);
    setPlaying(!isPlaying);
  };
  const control = (
    <div class="filling">
      <button onClick={toggle}>
        <Icon name={isPlaying ? "pause" : "play"} />
        {say(isPlaying ? "pause" : "fill")}
      </button>
      <input
        type="range"
        aria-label={say("filled")}
        min={0}
        max={entries}
        value={at ?? entries}
        onInput={({ currentTarget }) => show(currentTarget.valueAsNumber)}
      />
    </div>
  );
  return { at, control, finish: () => show(entries) };
}

export interface Term {
  sign?: 1 | -1;
  name: string;
  value: number | string;
  /** The cells that it sums. */
  area?: Area;
}

interface EquationProps {
  rows: number;
  columns: number;
  terms: Term[];
  result: Term;
}

/** A sum, with a picture of what each of its terms covers. */
export function Equation({ rows, columns, terms, result }: EquationProps) {
  const card = ({ name, value, area }: Term, operator: string, tone: string) => (
    <div class={`term ${tone}`}>
      <span class="operator">{operator}</span>
      <div>
        {area && (
          <svg viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true" style={{ "--wide": columns }}>
            {tabulateGrid(rows, columns, (row, column) => (
              <rect
                class={inArea(row, column, area) ? "covered" : undefined}
                {...{ x: column + 0.08, y: row + 0.08, width: 0.84, height: 0.84, rx: 0.18 }}
              />
            ))}
          </svg>
        )}
        <span class="name">{name}</span>
        <span class="value">{typeof value === "number" ? shown(value) : value}</span>
      </div>
    </div>
  );
  return (
    <div class="equation" role="status">
      {terms.map((term, at) =>
        term.sign === -1 ? card(term, "−", "minus") : card(term, at > 0 ? "+" : "", "plus"),
      )}
      {card(result, "=", "result")}
    </div>
  );
}
