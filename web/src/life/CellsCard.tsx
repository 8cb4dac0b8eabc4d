// Ways to get cells onto the board, and off it.

import { useState } from "preact/hooks";
import type { PatternFormat } from "../engine/types";
import { keep } from "../shell/doc";
import { stored } from "../shell/storage";
import { download } from "../shell/files";
import { say as common } from "../shell/words";
import { Choice } from "../ui/Choice";
import { CopyButton } from "../ui/CopyButton";
import { FileButton } from "../ui/FileButton";
import { Icon } from "../ui/Icon";
import { TypedText } from "../ui/Labelled";
import { Refused } from "../ui/Notice";
import { NumberField } from "../ui/NumberField";
import { commandFor, MOST_SOUP_SIDE, MOST_STEPS, type Soup } from "./opening";
import { useLoading } from "./useLoading";
import { say } from "./words";
import { bareRule, clear, engine, open, openFile, step } from "./world";

const FORMATS: Record<PatternFormat, string> = {
  rle: ".rle",
  cells: ".cells",
  lif: ".lif",
  mc: ".mc",
};

function SoupForm() {
  const [side, setSide] = useState(256);
  const [percent, setPercent] = useState(50);
  const [grid, setGrid] = useState<"T" | "P" | "none">("T");
  const [soup, setSoup] = useState<Soup | null>(null);
  const { refusal, attempt } = useLoading();
  const pour = async () => {
    const rule = await bareRule();
    const source = {
      rule: grid === "none" ? rule : `${rule}:${grid}${side},${side}`,
      side,
      density: percent / 100,
      seed: Math.floor(Math.random() * 1e6),
    };
    setSoup(source);
    await open({ source });
  };
  return (
    <div class="stack">
      <div class="controls">
        <NumberField
          label={say("side")}
          value={side}
          least={1}
          most={MOST_SOUP_SIDE}
          onChange={setSide}
        />
        <NumberField
          label={say("density")}
          value={percent}
          least={1}
          most={100}
          onChange={setPercent}
        />
      </div>
      <Choice
        label={say("edges")}
        options={{ T: say("torus"), P: say("plane"), none: say("unbounded") }}
        value={grid}
        onChange={setGrid}
      />
      <button onClick={() => void attempt(pour)}>
        <Icon name="shuffle" />
        {say("pour")}
      </button>
      <Refused refusal={refusal} command={commandFor(soup)} />
    </div>
  );
}

function PasteForm() {
  const text = stored("typed") ?? "";
  const { refusal, attempt } = useLoading();
  return (
    <div class="stack">
      <TypedText
        label={say("formats")}
        rows={4}
        placeholder="bo$2bo$3o!"
        value={text}
        onChange={(typed) => keep("typed", typed)}
      />
      <button onClick={() => void attempt(() => openFile(text))}>{say("load")}</button>
      <Refused refusal={refusal} lead={say("badPattern")} command={commandFor(null)} />
    </div>
  );
}

function SaveForm() {
  const [format, setFormat] = useState<PatternFormat>("rle");
  const { refusal, attempt } = useLoading();
  const written = () => attempt(() => engine.call("writePattern", format));
  const save = async () => {
    const text = await written();
    if (text !== null) download(`pattern.${format}`, text);
  };
  return (
    <div class="stack">
      <Choice label={say("format")} options={FORMATS} value={format} onChange={setFormat} />
      <div class="controls">
        <button class="grows" onClick={() => void save()}>
          <Icon name="download" />
          {common("save")}
        </button>
        <CopyButton label={common("copy")} text={written} />
      </div>
      <Refused refusal={refusal} />
    </div>
  );
}

function SkipForm() {
  const [steps, setSteps] = useState(1000);
  return (
    <div class="controls">
      <NumberField
        label={say("steps")}
        value={steps}
        least={1}
        most={MOST_STEPS}
        onChange={setSteps}
      />
      <button class="grows" onClick={() => step(steps)}>
        {say("advance")}
      </button>
    </div>
  );
}

export function CellsCard({ onFile }: { onFile: (file: File) => unknown }) {
  const sections = { soup: SoupForm, paste: PasteForm, skip: SkipForm, saveAs: SaveForm };
  return (
    <section class="card stack sections" aria-label={say("cells")}>
      <div class="controls">
        <FileButton label={common("open")} onFile={onFile} />
        <button onClick={clear}>{say("clear")}</button>
      </div>
      <div>
        {Object.entries(sections).map(([name, Form]) => (
          <details key={name} name="cells">
            <summary>{say(name as keyof typeof sections)}</summary>
            <Form />
          </details>
        ))}
      </div>
    </section>
  );
}
