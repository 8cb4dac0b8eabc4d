import type { Refusal } from "../engine/refusal";
import type { BoardOutline, Lattice, Wrap } from "../engine/types";
import { Choice } from "../ui/Choice";
import { Examples } from "../ui/Examples";
import { overlaid, tabulateGrid } from "../ui/lists";
import { Refused } from "../ui/Notice";
import { Stepper } from "../ui/NumberField";
import { EXAMPLES, FIRST_ON, type ExampleName } from "./examples";
import { isDrawn, RULES, WRAPS, type Change, type Question } from "./puzzle";
import { say } from "./words";

const MOST_SIDE = 999;

type ShapeName = "rows" | "aztec" | "triangle" | "hexagon";
const SHAPES: Record<Lattice, ShapeName[]> = {
  square: ["rows", "aztec"],
  triangle: ["rows", "triangle", "hexagon"],
  hexagon: ["rows", "triangle", "hexagon"],
};

const marksOf = (drawing: string): string[][] => drawing.split("/").map((row) => [...row]);
const drawingOf = (marks: string[][]): string => marks.map((row) => row.join("")).join("/");

interface Props {
  question: Question;
  outline?: BoardOutline;
  refusal?: Refusal;
  onChange: Change;
}

function Sides({ question: { puzzle, uncut = "" }, outline, onChange }: Props) {
  const { board } = puzzle;
  const stepper = (label: string, value: number, onChange: (value: number) => void) => (
    <Stepper {...{ label, value, onChange }} least={1} most={MOST_SIDE} />
  );
  const [, shape, side] = /^(\w+):(\d+)/.exec(board) ?? [];
  if (shape)
    return stepper(say("side"), Number(side), (side) => onChange({ board: `${shape}:${side}` }));

  // A drawing is cut, or gets back what was cut from it and then gaps to paint in.
  const resize = (rows: number, columns: number) => {
    if (!isDrawn(board)) return onChange({ board: `${rows}x${columns}` });
    const whole = overlaid(marksOf(board), marksOf(uncut));
    const cut = tabulateGrid(rows, columns, (row, column) => whole[row]?.[column] ?? ".");
    onChange({ board: drawingOf(cut) }, { uncut: drawingOf(whole) });
  };
  // The outline comes a moment after the board.
  const named = /^(\d+)x(\d+)$/.exec(board)?.slice(1).map(Number);
  const drawn = isDrawn(board) ? marksOf(board) : undefined;
  const [rows = 8, columns = 8] =
    named ??
    (drawn
      ? [drawn.length, Math.max(...drawn.map((row) => row.length))]
      : [outline?.rows, outline?.columns]);
  return (
    <>
      {stepper(say("rowCount"), rows, (rows) => resize(rows, columns))}
      {stepper(say("columnCount"), columns, (columns) => resize(rows, columns))}
    </>
  );
}

/** For another board altogether. */
const AFRESH = { uncut: undefined };

export function BoardCard(props: Props) {
  const { question, refusal, onChange } = props;
  const { puzzle } = question;
  const { lattice, board, wrap } = puzzle;
  const shape = isDrawn(board) ? "painted" : (/^(\w+):/.exec(board)?.[1] ?? "rows");
  return (
    <section class="card stack" aria-label={say("board")}>
      <Examples
        names={Object.keys(EXAMPLES) as ExampleName[]}
        titleOf={say}
        onPick={(name) =>
          onChange(EXAMPLES[name], {
            ...AFRESH,
            easel: EXAMPLES[name].lattice === lattice ? question.easel : undefined,
          })
        }
      />
      <Choice
        label={say("lattice")}
        options={{ square: say("squares"), triangle: say("triangles"), hexagon: say("hexagons") }}
        value={lattice}
        onChange={(lattice) => onChange(FIRST_ON[lattice], { ...AFRESH, easel: undefined })}
      />
      <div class="side-by-side">
        <label class="labelled">
          <span>{say("shape")}</span>
          <select
            value={shape}
            onChange={({ currentTarget: { value } }) =>
              onChange({ board: value === "rows" ? "6x8" : `${value}:4` }, AFRESH)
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
