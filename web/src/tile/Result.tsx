// The count, above a tiling or the board.

import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { BoardOutline } from "../engine/types";
import { download } from "../shell/files";
import { grouped } from "../shell/language";
import { say as common } from "../shell/words";
import { Choice } from "../ui/Choice";
import { CopyButton } from "../ui/CopyButton";
import { Icon, IconButton } from "../ui/Icon";
import { Refused } from "../ui/Notice";
import { NumberField } from "../ui/NumberField";
import { Working } from "../ui/Waiting";
import { Paintable } from "./Cells";
import { commandFor, MOST_SEED, type Change, type Question } from "./puzzle";
import { useAnswers, type Answers } from "./useAnswers";
import { say } from "./words";

function Count({ count, isUpToSymmetry }: { count: string; isUpToSymmetry: boolean }) {
  return (
    <>
      <div>
        <output
          class={count.length > 40 ? "long" : undefined}
          tabIndex={count.length > 40 ? 0 : undefined}
        >
          {grouped(count).replaceAll(",", ",\u200b")}
        </output>
        <span class="aside">
          {say(count === "1" ? "oneTiling" : "tilings")}
          {isUpToSymmetry && say("butForSymmetry")}
          {count.length > 12 && ` · ${say("digits", grouped(count.length))}`}
        </span>
      </div>
      <CopyButton label={common("copy")} text={() => count} />
    </>
  );
}

function Tiling({ svg }: { svg: string }) {
  const address = useMemo(
    () => URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })),
    [svg],
  );
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  return <img src={address} alt={say("aTiling")} />;
}

function Troubles({
  answers,
  question,
  onFind,
}: {
  answers: Answers;
  question: Question;
  onFind: () => void;
}) {
  const { counting, drawing, recount, isFinding } = answers;
  const refusal = drawing.refusal.value ?? counting.refusal.value;
  if (!refusal) return null;
  // Memory grows by a factor with each row, so the program can seldom count what the page cannot.
  const isCounted = counting.result.value !== null;
  return (
    <>
      <Refused
        refusal={refusal}
        lead={say("badPuzzle")}
        tooLarge={say(
          drawing.refusal.value ? (isCounted ? "onlyPicture" : "noPicture") : "noCount",
        )}
        advice={say("useFind")}
        command={commandFor(question.puzzle)}
      />
      {refusal.kind !== "input" && (
        <div class="controls">
          {refusal.kind === "stopped" && (
            <button onClick={() => void recount()}>{say("again")}</button>
          )}
          {!isFinding && <button onClick={onFind}>{say("find")}</button>}
        </div>
      )}
    </>
  );
}

interface Props {
  question: Question;
  isValid: boolean;
  outline?: BoardOutline;
  onChange: Change;
  /** Controls that stand beside the choice of view. */
  children: ComponentChildren;
}

export function Result({ question, isValid, outline, onChange, children }: Props) {
  const { puzzle, seed } = question;
  const answers = useAnswers(question, isValid);
  const { counting, drawing, isFinding } = answers;
  const [mode, setMode] = useState<"tiling" | "paint">("tiling");
  const count = counting.result.value;
  const svg = drawing.shown.value;
  const paint = (board: string) => (setMode("paint"), onChange({ board }));
  const onSeed = (seed: number) => onChange({}, { seed });
  const find = () => (setMode("tiling"), answers.find());
  const isNoneFound = isFinding && !svg && !drawing.running.value && !drawing.refusal.value;
  return (
    <section class="card stack" aria-label={say("answer")}>
      <div class="count">
        {count !== null && <Count count={count} isUpToSymmetry={puzzle.upToSymmetry} />}
        <Working job={counting} label={say("counting")} />
      </div>
      <Troubles answers={answers} question={question} onFind={find} />
      {isNoneFound && <p role="status">{say("noneFound")}</p>}
      <div class="tiling">
        {mode === "tiling" && svg ? (
          <Tiling svg={svg} />
        ) : outline?.places ? (
          <Paintable
            label={say("board")}
            places={outline.places}
            value={puzzle.board}
            onChange={paint}
          />
        ) : (
          outline && <p class="aside">{say("unpaintable")}</p>
        )}
        <Working job={drawing} label={say("drawing")} />
      </div>
      <div class="controls">
        <Choice
          label={say("view")}
          options={{ tiling: say(isFinding ? "someTiling" : "randomTiling"), paint: say("paint") }}
          value={mode}
          onChange={setMode}
        />
        {children}
        {mode === "paint" && <span class="aside keys">{say("paintHelp")}</span>}
        {mode === "paint" && <span class="aside touch">{common("touchHelp")}</span>}
        {mode === "tiling" && svg && (
          <div class="controls last">
            <NumberField
              label={common("seed")}
              value={seed}
              least={0}
              most={MOST_SEED}
              onChange={onSeed}
            />
            <button class="primary" onClick={() => onSeed((seed + 1) % MOST_SEED)}>
              <Icon name="shuffle" />
              {say("another")}
            </button>
            <IconButton
              icon="download"
              label={say("saveSvg")}
              onClick={() => download("tiling.svg", svg, "image/svg+xml")}
            />
          </div>
        )}
      </div>
    </section>
  );
}
