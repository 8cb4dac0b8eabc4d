import type { EngineClient } from "../engine/client";
import type { Refusal } from "../engine/refusal";
import type { Lattice, Pieces } from "../engine/types";
import { grouped } from "../shell/language";
import { Icon } from "../ui/Icon";
import { Refused } from "../ui/Notice";
import { useAnswer } from "../ui/useAnswer";
import { useField } from "../ui/useField";
import { Paintable, Shape } from "./Cells";
import { FAMILIES } from "./examples";
import type { Change, Question } from "./puzzle";
import { say } from "./words";

const EASELS: Record<Lattice, string> = { square: "5x5", triangle: "4x9", hexagon: "5x5" };

interface Props {
  question: Question;
  describer: EngineClient;
  pieces?: Pieces;
  refusal?: Refusal;
  onChange: Change;
}

const itemsOf = (tiles: string): string[] =>
  tiles
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);

/** Without the empty rows and columns around it. */
function trimmed(drawing: string): string {
  const rows = drawing.replace(/^(\.*\/)+|(\/\.*)+$/g, "").split("/");
  const left = Math.min(...rows.map((row) => row.search(/[^.]/)).filter((at) => at >= 0));
  const right = Math.max(...rows.map((row) => row.replace(/\.+$/, "").length));
  return rows.map((row) => row.slice(left, right)).join("/");
}

function Easel({ question: { puzzle, easel = "." }, describer, onChange }: Props) {
  const { lattice, tiles } = puzzle;
  const outline = useAnswer(() => describer.call("describeBoard", EASELS[lattice], lattice), []);
  const add = () =>
    onChange({ tiles: [...itemsOf(tiles), trimmed(easel)].join() }, { easel: undefined });
  return (
    <div class="stack easel">
      {outline.value?.places && (
        <Paintable
          label={say("newPiece")}
          places={outline.value.places}
          value={easel}
          onChange={(easel) => onChange({}, { easel })}
        />
      )}
      <button disabled={!/[^./]/.test(easel)} onClick={add}>
        {say("addPiece")}
      </button>
    </div>
  );
}

function DrawnPiece(props: Props & { item: string; onRemove: () => void }) {
  const { describer, item, onRemove } = props;
  const { lattice } = props.question.puzzle;
  const { value } = useAnswer(
    () => describer.call("describePieces", item, lattice),
    [item, lattice],
  );
  return (
    <button
      aria-label={say("removePiece", item)}
      title={say("removePiece", item)}
      onClick={onRemove}
    >
      {value ? <Shape label={item} places={value.shown[0].places} /> : item}
      <Icon name="cross" />
    </button>
  );
}

export function PiecesCard(props: Props) {
  const { pieces, refusal, onChange } = props;
  const { lattice, tiles } = props.question.puzzle;
  const items = itemsOf(tiles);
  const setItems = (items: string[]) => onChange({ tiles: items.join() });
  const isOf = (family: string) => (item: string) => item.split(":")[0] === family;
  const toggle = (family: string) => {
    const others = items.filter((item) => !isOf(family)(item));
    setItems(others.length < items.length ? others : [...items, family]);
  };
  const field = useField(tiles, (tiles) => (onChange({ tiles }), true));
  return (
    <section class="card stack sections">
      <h2>{say("pieces")}</h2>
      <div class="chips">
        {FAMILIES[lattice].map((family) => (
          <button lang="en" aria-pressed={items.some(isOf(family))} onClick={() => toggle(family)}>
            {family}
          </button>
        ))}
        {items.map(
          (item, at) =>
            /^[#.^v/]+(:|$)/.test(item) && (
              <DrawnPiece
                key={item + at}
                {...props}
                item={item}
                onRemove={() => setItems(items.toSpliced(at, 1))}
              />
            ),
        )}
      </div>
      <input
        {...field}
        type="text"
        class="code"
        aria-label={say("list")}
        aria-invalid={!!refusal}
      />
      {items.length > 0 ? (
        <Refused refusal={refusal} lead={say("badPieces")} />
      ) : (
        <p role="status">{say("noPieces")}</p>
      )}
      {pieces && !refusal && (
        <div class="pieces">
          {pieces.shown.map(({ name, places }) => (
            <Shape label={name} places={places} />
          ))}
          {pieces.total > pieces.shown.length && (
            <span class="aside">{say("inAll", grouped(pieces.total))}</span>
          )}
        </div>
      )}
      <div>
        <details>
          <summary>{say("drawPiece")}</summary>
          <Easel key={lattice} {...props} />
        </details>
        <details>
          <summary>{say("listHelpTitle")}</summary>
          <p class="aside">{say("listHelp")}</p>
        </details>
      </div>
    </section>
  );
}
