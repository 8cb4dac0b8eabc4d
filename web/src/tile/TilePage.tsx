import { useEffect, useState } from "preact/hooks";
import { newEngine } from "../engine/client";
import type { Puzzle } from "../engine/types";
import { queryOf, record, type Route } from "../shell/address";
import { store, stored } from "../shell/storage";
import { say as common } from "../shell/words";
import "../styles/tile.css";
import { ShareButton } from "../ui/CopyButton";
import { Notice, Refused } from "../ui/Notice";
import { PageHeading } from "../ui/PageHeading";
import { useAnswer } from "../ui/useAnswer";
import { useAttempt } from "../ui/useAttempt";
import { Waiting } from "../ui/Waiting";
import { BoardCard } from "./BoardCard";
import { EXAMPLES } from "./examples";
import { PiecesCard } from "./PiecesCard";
import { isDrawn, paramsOf, questionIn, type Question } from "./puzzle";
import { Result } from "./Result";
import { say } from "./words";

const describer = newEngine();

/** Rejects with a Refusal if the link is bad. */
async function checked(params: URLSearchParams): Promise<Question | null> {
  const question = questionIn(params);
  if (!question) return null;
  const { tiles, board, lattice } = question.puzzle;
  await describer.call("describeBoard", board, lattice);
  await describer.call("describePieces", tiles, lattice);
  return question;
}

async function usualQuestion(): Promise<Question> {
  const own = await checked(new URLSearchParams(stored("tile") ?? "")).catch(() => null);
  return own ?? { puzzle: EXAMPLES.tetrominoes, seed: 1 };
}

interface BenchProps {
  question: Question;
  onChange: (question: Question) => void;
}

function Bench({ question, onChange }: BenchProps) {
  const { puzzle } = question;
  const { tiles, board, lattice } = puzzle;
  const pieces = useAnswer(
    () => describer.call("describePieces", tiles, lattice),
    [tiles, lattice],
  );
  const outline = useAnswer(
    () => describer.call("describeBoard", board, lattice),
    [board, lattice],
  );
  const change = (changes: Partial<Puzzle>) =>
    onChange({ ...question, puzzle: { ...puzzle, ...changes } });
  useEffect(() => record("tile", "", paramsOf(question)), [question]);
  return (
    <div class="workbench">
      <Result
        question={question}
        isValid={!pieces.refusal && !outline.refusal}
        outline={outline.value}
        onPaint={(board) => change({ board })}
        onSeed={(seed) => onChange({ puzzle, seed })}
      />
      <div class="stack">
        <BoardCard
          puzzle={puzzle}
          outline={outline.value}
          refusal={outline.refusal}
          onChange={change}
        />
        <PiecesCard
          {...{ lattice, tiles }}
          pieces={pieces.value}
          refusal={pieces.refusal}
          onChange={(tiles) => change({ tiles })}
        />
      </div>
    </div>
  );
}

export function TilePage({ route }: { route: Route }) {
  const [question, setQuestion] = useState<Question>();
  const [earlier, setEarlier] = useState<Question>();
  const link = useAttempt();
  useEffect(() => {
    void link
      .attempt(() => checked(route.params))
      .then(async (linked) => setQuestion(linked ?? question ?? (await usualQuestion())));
  }, [route]);

  const edit = (next: Question) => {
    store("tile", queryOf(paramsOf(next)));
    link.forget();
    const losesPainting = question && isDrawn(question.puzzle.board) && !isDrawn(next.puzzle.board);
    if (losesPainting || isDrawn(next.puzzle.board))
      setEarlier(losesPainting ? question : undefined);
    setQuestion(next);
  };
  return (
    <>
      <PageHeading title={say("title")} about={say("about")}>
        <ShareButton />
      </PageHeading>
      <Refused refusal={link.refusal} lead={common("badLink")} />
      {earlier && (
        <Notice>
          <button onClick={() => edit(earlier)}>{say("backToPainted")}</button>
        </Notice>
      )}
      {question ? <Bench question={question} onChange={edit} /> : <Waiting />}
    </>
  );
}
