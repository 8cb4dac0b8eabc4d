import { useEffect, useMemo, useState } from "preact/hooks";
import { newEngine } from "../engine/client";
import { isLink, mirror, queryOf, type Route } from "../shell/address";
import { Doc } from "../shell/doc";
import { say as common } from "../shell/words";
import "../styles/tile.css";
import { ShareButton } from "../ui/CopyButton";
import { Refused } from "../ui/Notice";
import { PageHeading } from "../ui/PageHeading";
import { UndoButtons } from "../ui/UndoButtons";
import { useAnswer } from "../ui/useAnswer";
import { useAttempt } from "../ui/useAttempt";
import { Waiting } from "../ui/Waiting";
import { BoardCard } from "./BoardCard";
import { EXAMPLES } from "./examples";
import { PiecesCard } from "./PiecesCard";
import { paramsOf, questionIn, type Change, type Question } from "./puzzle";
import { Result } from "./Result";
import { say } from "./words";

const FIRST: Question = { puzzle: EXAMPLES.tetrominoes, seed: 1 };

const textOf = (question: Question): string =>
  queryOf({ ...paramsOf(question), uncut: question.uncut, easel: question.easel });

const doc = new Doc("tile", textOf(FIRST));
const describer = newEngine("tile");

function asked(): Question {
  try {
    return questionIn(doc.params) ?? FIRST;
  } catch {
    return FIRST;
  }
}

/** Rejects with a Refusal if the link is bad. */
async function arrive(route: Route): Promise<void> {
  const question = isLink(route, doc) && questionIn(route.params);
  if (!question) return;
  const { tiles, board, lattice } = question.puzzle;
  await describer.call("describeBoard", board, lattice);
  await describer.call("describePieces", tiles, lattice);
  if (queryOf(paramsOf(question)) !== queryOf(paramsOf(asked()))) doc.edit(textOf(question));
}

const change: Change = (changes, more) => {
  const question = asked();
  doc.edit(textOf({ ...question, ...more, puzzle: { ...question.puzzle, ...changes } }));
};

function Bench({ route }: { route: Route }) {
  const question = asked();
  const puzzle = useMemo(() => question.puzzle, [JSON.stringify(question.puzzle)]);
  const { tiles, board, lattice } = puzzle;
  const pieces = useAnswer(
    () => describer.call("describePieces", tiles, lattice),
    [tiles, lattice],
  );
  const outline = useAnswer(
    () => describer.call("describeBoard", board, lattice),
    [board, lattice],
  );
  useEffect(() => mirror("tile", "", paramsOf(question)), [doc.text, route]);
  return (
    <div class="workbench">
      <Result
        question={{ ...question, puzzle }}
        isValid={!pieces.refusal && !outline.refusal}
        outline={outline.value}
        onChange={change}
      >
        <UndoButtons doc={doc} />
      </Result>
      <div class="stack">
        <BoardCard
          question={question}
          outline={outline.value}
          refusal={outline.refusal}
          onChange={change}
        />
        <PiecesCard
          {...{ question, describer }}
          pieces={pieces.value}
          refusal={pieces.refusal}
          onChange={change}
        />
      </div>
    </div>
  );
}

export function TilePage({ route }: { route: Route }) {
  const [reached, setReached] = useState<{ route: Route; text: string }>();
  const { refusal, attempt } = useAttempt();
  useEffect(() => {
    void attempt(() => arrive(route)).then(() => setReached({ route, text: doc.text }));
  }, [route]);
  return (
    <>
      <PageHeading title={say("title")} about={say("about")}>
        <ShareButton />
      </PageHeading>
      {reached?.text === doc.text && <Refused refusal={refusal} lead={common("badLink")} />}
      {reached ? <Bench route={reached.route} /> : <Waiting />}
    </>
  );
}
