import { useState } from "preact/hooks";
import { quickEngine } from "../engine/client";
import type { Refusal } from "../engine/refusal";
import type { Lattice, Pieces } from "../engine/types";
import { grouped } from "../shell/language";
import { Refused } from "../ui/Notice";
import { useAnswer } from "../ui/useAnswer";
import { Paintable, Shape } from "./Cells";
import { FAMILIES } from "./examples";
import { say } from "./words";

const EASELS: Record<Lattice, string> = { square: "5x5", triangle: "4x9", hexagon: "5x5" };
const BLANK = ".";

function Easel({ lattice, onAdd }: { lattice: Lattice; onAdd: (drawing: string) => void }) {
  const [drawing, setDrawing] = useState(BLANK);
  const easel = useAnswer(() => quickEngine.call("describeBoard", EASELS[lattice], lattice), []);
  return (
    <div class="stack easel">
      {easel.value?.places && (
        <Paintable
          label={say("newPiece")}
          places={easel.value.places}
          value={drawing}
          onChange={setDrawing}
        />
      )}
      <button disabled={!/[^./]/.test(drawing)} onClick={() => (onAdd(drawing), setDrawing(BLANK))}>
        {say("addPiece")}
      </button>
    </div>
  );
}

interface Props {
  lattice: Lattice;
  tiles: string;
  pieces?: Pieces;
  refusal?: Refusal;
  onChange: (tiles: string) => void;
}

export function PiecesCard({ lattice, tiles, pieces, refusal, onChange }: Props) {
  const items = tiles
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);
  const isOf = (family: string) => (item: string) => item.split(":")[0] === family;
  const toggle = (family: string) => {
    const others = items.filter((item) => !isOf(family)(item));
    onChange((others.length < items.length ? others : [...items, family]).join());
  };
  return (
    <section class="card stack sections">
      <h2>{say("pieces")}</h2>
      <div class="chips" lang="en">
        {FAMILIES[lattice].map((family) => (
          <button aria-pressed={items.some(isOf(family))} onClick={() => toggle(family)}>
            {family}
          </button>
        ))}
      </div>
      <input
        type="text"
        class="code"
        aria-label={say("list")}
        aria-invalid={!!refusal}
        spellcheck={false}
        autocapitalize="none"
        value={tiles}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
      <Refused refusal={refusal} lead={say("badPieces")} />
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
          <Easel
            key={lattice}
            lattice={lattice}
            onAdd={(drawing) => onChange([...items, drawing].join())}
          />
        </details>
        <details>
          <summary>{say("listHelpTitle")}</summary>
          <p class="aside">{say("listHelp")}</p>
        </details>
      </div>
    </section>
  );
}
