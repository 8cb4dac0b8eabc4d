import { useEffect, useState } from "preact/hooks";
import { quickEngine } from "../engine/client";
import { Refusal } from "../engine/refusal";
import type { Statement } from "../engine/types";
import { addressOf, record, wholeIn } from "../shell/address";
import { inLanguage } from "../shell/language";
import { say as common } from "../shell/words";
import { ShareButton } from "../ui/CopyButton";
import { titleOf } from "../ui/Course";
import { Icon } from "../ui/Icon";
import { ShownText, TypedText } from "../ui/Labelled";
import { Refused } from "../ui/Notice";
import { Explanation, Prose } from "../ui/Prose";
import { useAnswer } from "../ui/useAnswer";
import { Waiting } from "../ui/Waiting";
import type { Cell } from "./lesson";
import { lessonFor, type LessonName } from "./lessons";
import { say } from "./words";

/** Far more than any figure has room for, and little enough to solve at once. */
const LONGEST_INPUT = 800;

async function solve(name: LessonName, input: string) {
  const tooLarge = new Refusal("input", say.words("tooLargeToDraw"));
  if (input.length > LONGEST_INPUT) throw tooLarge;
  const solved = await quickEngine.call("lesson", name, input);
  const lines = solved.input.trimEnd().split("\n");
  const given = lessonFor(name).read(lines.map((line) => line.split(" ")));
  if (!lessonFor(name).fits(given)) throw tooLarge;
  return { ...solved, given };
}

function Worked({ name, input, focus }: { name: string; input: string; focus: Cell }) {
  const { value, refusal } = useAnswer(
    () => quickEngine.call("explanation", name, input, focus.row, focus.column),
    [name, input, focus],
  );
  return value ? <Explanation words={value} /> : <Waiting refusal={refusal} />;
}

function focusIn(params: URLSearchParams): Cell | undefined {
  const [row, column] = (params.get("at") ?? "").split(",").map((part) => wholeIn(part, 0, 999));
  return row === undefined || column === undefined ? undefined : { row, column };
}

interface Props {
  problem: Statement;
  course: Statement[];
  params: URLSearchParams;
}

export function LessonView({ problem, course, params }: Props) {
  const name = problem.name as LessonName;
  const lesson = lessonFor(name);
  const linked = params.get("input");
  const startFocus = lesson.startFocus ?? { row: 0, column: 0 };
  const [input, setInput] = useState(linked ?? lesson.start);
  const [focus, setFocus] = useState(focusIn(params) ?? startFocus);
  const [isWorkedOpen, setWorkedOpen] = useState(false);
  const typed = useAnswer(() => solve(name, input), [input]);
  const fallback = useAnswer(() => solve(name, lesson.start), []);
  const solved = typed.value ?? (typed.refusal && fallback.value);

  useEffect(() => {
    if (!typed.value) return;
    const { input } = typed.value;
    const at = lesson.startFocus && `${focus.row},${focus.column}`;
    record("learn", name, input === lesson.start && focus === startFocus ? {} : { input, at });
  }, [typed.value, focus]);

  if (!solved) return <Waiting refusal={fallback.refusal} />;
  const change = (changes: object) => {
    const lines = lesson.write({ ...solved.given, ...changes });
    setInput(lines.map((line) => `${line.join(" ")}\n`).join(""));
  };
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
      {input === linked && <Refused refusal={typed.refusal} lead={common("badLink")} />}
      <section class="card figure" aria-label={say("figure")}>
        <lesson.Figure
          given={solved.given}
          tables={solved.tables}
          answer={solved.answer.split("\n")[0]}
          {...{ change, focus, setFocus }}
        />
      </section>
      <p class="try">
        <b>{say("try")}</b> {say(`${name}Try`)}
      </p>
      <details>
        <summary>{say("asJudged")}</summary>
        <div class="side-by-side">
          <TypedText
            label={say("input")}
            rows={Math.min(input.split("\n").length, 12)}
            value={input}
            onChange={setInput}
          />
          <ShownText label={say("output")} text={typed.refusal ? "" : solved.answer} />
        </div>
        {input !== linked && <Refused refusal={typed.refusal} />}
      </details>
      <details onToggle={({ currentTarget }) => setWorkedOpen(currentTarget.open)}>
        <summary>{say("worked")}</summary>
        {isWorkedOpen && <Worked name={name} input={solved.input} focus={focus} />}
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
