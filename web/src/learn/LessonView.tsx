import { useState } from "preact/hooks";
import { courseEngine } from "../engine/client";
import type { Statement } from "../engine/types";
import { addressOf, type Route } from "../shell/address";
import { inLanguage } from "../shell/language";
import { say as common } from "../shell/words";
import { ShareButton } from "../ui/CopyButton";
import { titleOf } from "../ui/Course";
import { Icon } from "../ui/Icon";
import { ShownText, TypedText } from "../ui/Labelled";
import { Refused } from "../ui/Notice";
import { Explanation, Prose } from "../ui/Prose";
import { UndoButtons } from "../ui/UndoButtons";
import { useAnswer } from "../ui/useAnswer";
import { Waiting } from "../ui/Waiting";
import type { Cell } from "./lesson";
import { lessonFor, type LessonName } from "./lessons";
import { useLesson } from "./useLesson";
import { say } from "./words";

function Worked({ name, input, focus }: { name: string; input: string; focus: Cell }) {
  const { value, refusal } = useAnswer(
    () => courseEngine.call("explanation", name, input, focus.row, focus.column),
    [name, input, focus.row, focus.column],
  );
  return value ? <Explanation words={value} /> : <Waiting refusal={refusal} />;
}

interface Props {
  problem: Statement;
  course: Statement[];
  route: Route;
}

export function LessonView({ problem, course, route }: Props) {
  const name = problem.name as LessonName;
  const lesson = lessonFor(name);
  const { doc, input, solved, type, refusals, ...figure } = useLesson(name, route);
  const [isWorkedOpen, setWorkedOpen] = useState(false);
  const [firstText] = useState(doc.text);
  if (!solved) return <Waiting refusal={refusals.example} />;

  const answers = solved.answer.trimEnd().split("\n");
  const place = course.indexOf(problem);
  const next = course.at(place + 1);
  return (
    <article class="lesson">
      <header class="page-heading">
        <div>
          <p class="eyebrow">
            {say("lessonOf", place + 1, course.length)} · {inLanguage(problem.teaches)}
          </p>
          <h2>{titleOf(problem)}</h2>
        </div>
        <ShareButton />
      </header>
      <Prose words={problem.task} />
      <p>{say(`${name}Idea`)}</p>
      {doc.text === firstText && <Refused refusal={refusals.link} lead={common("badLink")} />}
      <section class="card figure" aria-label={say("figure")}>
        <lesson.Figure
          given={solved.given}
          tables={solved.tables}
          answer={(lesson.queriesIn && answers[figure.focus.row]) ?? answers[0]}
          {...figure}
        />
        <div class="controls history">
          <UndoButtons doc={doc} />
          <button class="quiet" disabled={input === lesson.start} onClick={() => doc.edit("")}>
            {say("toExample")}
          </button>
        </div>
      </section>
      <p class="try">
        <b>{say("try")}</b> {say(`${name}Try`)}
      </p>
      <p class="aside touch">{common("touchHelp")}</p>
      <details>
        <summary>{say("asJudged")}</summary>
        <Prose words={problem.input} />
        <Prose words={problem.output} />
        <div class="side-by-side">
          <TypedText
            label={say("input")}
            rows={Math.min(input.split("\n").length, 12)}
            value={input}
            onChange={type}
          />
          <ShownText label={say("output")} text={refusals.typed ? "" : solved.answer} />
        </div>
        <Refused refusal={refusals.typed} />
      </details>
      <details onToggle={({ currentTarget }) => setWorkedOpen(currentTarget.open)}>
        <summary>{say("worked")}</summary>
        {isWorkedOpen && <Worked name={name} input={solved.input} focus={figure.focus} />}
      </details>
      <div class="onward">
        <a class="button primary" href={addressOf("practise", name)}>
          {say("practise")}
        </a>
        <a class="button" href={next ? addressOf("learn", next.name) : addressOf("tile")}>
          {next ? say("next", titleOf(next)) : say("toTile")}
          <Icon name="right" />
        </a>
      </div>
    </article>
  );
}
