import type { Refusal } from "../engine/refusal";
import type { BoardOutline, Lattice, Puzzle, Wrap } from "../engine/types";
import { Choice } from "../ui/Choice";
import { Examples } from "../ui/Examples";
import { Refused } from "../ui/Notice";
import { Stepper } from "../ui/NumberField";
import { EXAMPLES, FIRST_ON, type ExampleName } from "./examples";
import { isDrawn, RULES, WRAPS } from "./puzzle";
import { say } from "./words";

const MOST_SIDE = 999;

type ShapeName = "rows" | "aztec" | "triangle" | "hexagon";
const SHAPES: Record<Lattice, ShapeName[]> = {
  square: ["rows", "aztec"],
  triangle: ["rows", "triangle", "hexagon"],
  hexagon: ["rows", "triangle", "hexagon"],
};

/** A drawing is cut, or given gaps to paint in. */
function resized(board: string, rows: number, columns: number): string {
  if (!isDrawn(board)) return `${rows}x${columns}`;
  const lines = board.split("/");
  const line = (_: unknown, row: number) =>
    (lines[row] ?? "").padEnd(columns, ".").slice(0, columns);
  return Array.from({ length: rows }, line).join("/");
}

interface Props {
  puzzle: Puzzle;
  outline?: BoardOutline;
  refusal?: Refusal;
  onChange: (changes: Partial<Puzzle>) => void;
}

function Sides({ puzzle: { board }, outline, onChange }: Props) {
  const stepper = (label: string, value: number, boardOf: (value: number) => string) => (
    <Stepper
      {...{ label, value }}
      least={1}
      most={MOST_SIDE}
      onChange={(to) => onChange({ board: boardOf(to) })}
    />
  );
  const [, shape, side] = /^(\w+):(\d+)/.exec(board) ?? [];
  if (shape) return stepper(say("side"), Number(side), (side) => `${shape}:${side}`);
  const { rows = 8, columns = 8 } = outline ?? {};
  return (
    <>
      {stepper(say("rowCount"), rows, (rows) => resized(board, rows, columns))}
      {stepper(say("columnCount"), columns, (columns) => resized(board, rows, columns))}
    </>
  );
}

export function BoardCard(props: Props) {
  const { puzzle, refusal, onChange } = props;
  const { lattice, board, wrap } = puzzle;
  const shape = isDrawn(board) ? "painted" : (/^(\w+):/.exec(board)?.[1] ?? "rows");
  return (
    <section class="card stack" aria-label={say("board")}>
      <Examples
        names={Object.keys(EXAMPLES) as ExampleName[]}
        titleOf={say}
        onPick={(name) => onChange(EXAMPLES[name])}
      />
      <Choice
        label={say("lattice")}
        options={{ square: say("squares"), triangle: say("triangles"), hexagon: say("hexagons") }}
        value={lattice}
        onChange={(lattice) => onChange(FIRST_ON[lattice])}
      />
      <div class="side-by-side">
        <label class="labelled">
          <span>{say("shape")}</span>
          <select
            value={shape}
            onChange={({ currentTarget: { value } }) =>
              onChange({ board: value === "rows" ? "6x8" : `${value}:4` })
            }
          >
            {SHAPES[lattice].map((name) => (
              <option value={name}>
                {say(name === "rows" && lattice === "square" ? "rectangle" : name)}
              </option>
            ))}
            {shape === "painted" && <option value="painted">{say("painted")}</option>}
          </select>
        </label>
        <label class="labelled">
          <span>{say("wrap")}</span>
          <select
            value={wrap}
            onChange={({ currentTarget }) => onChange({ wrap: currentTarget.value as Wrap })}
          >
            {WRAPS.map((name) => (
              <option value={name}>{say(name)}</option>
            ))}
          </select>
        </label>
      </div>
      <div class="side-by-side sides">
        <Sides {...props} />
      </div>
      <Refused refusal={refusal} lead={say("badBoard")} />
      <div class="controls rules">
        {RULES.map((rule) => (
          <label title={say(`${rule}About`)}>
            <input
              type="checkbox"
              checked={puzzle[rule]}
              onChange={({ currentTarget }) => onChange({ [rule]: currentTarget.checked })}
            />
            {say(rule)}
          </label>
        ))}
      </div>
      {RULES.map((rule) => puzzle[rule] && <p class="aside">{say(`${rule}About`)}</p>)}
    </section>
  );
}
