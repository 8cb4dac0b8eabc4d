import type { ComponentChildren } from "preact";
import type { Failure, Report, Run, Words } from "../engine/types";
import { inLanguage } from "../shell/language";
import { Icon } from "../ui/Icon";
import { ShownText } from "../ui/Labelled";
import { Explanation, Prose } from "../ui/Prose";
import { Excerpt } from "./Excerpt";
import { say } from "./words";

function FailureView({ failure: { input, expected, printed, difference } }: { failure: Failure }) {
  return (
    <div class="side-by-side">
      <Excerpt label={say("input")} text={input} />
      {expected !== null && <Excerpt label={say("expected")} text={expected} place={difference} />}
      <Excerpt label={say("printed")} text={printed} place={difference} />
    </div>
  );
}

/** What the judge has concluded, or has only seen. */
function Clues({ kind, clues }: { kind: "hint" | "seen"; clues: Words[] }) {
  return (
    <div class={`clues ${kind}`}>
      <b>{say(kind)}</b>
      {clues.map((words) => (
        <Prose words={words} />
      ))}
    </div>
  );
}

function summaryOf({ passed, cases, total, shrinkRuns, failure, subtaskPoints }: Report): string {
  if (passed) return total > 1 ? say("allRight", cases) : say("oneRight");
  if (!failure) return "";
  return [
    total > 1 && say("failedAt", cases, total),
    shrinkRuns > 0 && say("shrunk", shrinkRuns),
    inLanguage(failure.detail),
    subtaskPoints > 0 && say("subtask", subtaskPoints),
  ]
    .filter(Boolean)
    .join(" ");
}

interface CardProps {
  tone: "passed" | "failed" | "undecided";
  verdict: string;
  aside?: string | false;
  /** The code has changed since. */
  isOld?: boolean;
  children: ComponentChildren;
}

function Card({ tone, verdict, aside, isOld, children }: CardProps) {
  const icon = ({ passed: "check", failed: "cross", undecided: "minus" } as const)[tone];
  return (
    <section class={`card stack report ${isOld ? "old" : tone}`}>
      <header>
        <h2>
          <Icon name={icon} />
          <span>{verdict}</span>
        </h2>
        {aside && <span class="aside">{aside}</span>}
      </header>
      {isOld && <p class="aside">{say("old")}</p>}
      {children}
    </section>
  );
}

/** For a solution that needs something which a browser lacks. */
export function UnsupportedView({ run, isOld }: { run: Run; isOld: boolean }) {
  const isStack = /stack|recursion|arguments/i.test(run.errors) && !/thread/.test(run.errors);
  return (
    <Card tone="undecided" verdict={say("unsupported")} isOld={isOld}>
      <p>
        {say(isStack ? "smallStack" : "lacking")} {say("useProgram")}
      </p>
      <Excerpt label={say("messages")} text={run.errors} wraps />
    </Card>
  );
}

interface Props {
  report: Report;
  /** That of one input, whose streams are shown even if it is right. */
  run?: Run;
  remark?: string | false;
  isOld?: boolean;
}

export function ReportView({ report, run, remark, isOld }: Props) {
  const { failure, passed, hint, conditions, line, note, slowest, limit } = report;
  return (
    <Card
      tone={passed === null ? "undecided" : passed ? "passed" : "failed"}
      verdict={inLanguage(report.verdict)}
      aside={slowest > 0 && say("slowest", slowest.toFixed(2), limit)}
      isOld={isOld}
    >
      {hint && <Clues kind="hint" clues={[hint]} />}
      {conditions.length > 0 && <Clues kind="seen" clues={conditions} />}
      {note && <Prose words={note} />}
      {summaryOf(report) && <p>{summaryOf(report)}</p>}
      {remark && <p class="aside">{remark}</p>}
      {failure ? (
        <FailureView failure={failure} />
      ) : (
        run && <Excerpt label={say("printed")} text={run.output} />
      )}
      {line && <ShownText label={say("line", line.number)} text={line.text} />}
      {run?.errors ? (
        <Excerpt label={say("errors")} text={run.errors} wraps />
      ) : (
        report.messages && <ShownText label={say("messages")} text={report.messages} wraps />
      )}
      {failure?.explanation && (
        <details>
          <summary>{say("explain")}</summary>
          <Explanation words={failure.explanation} />
        </details>
      )}
    </Card>
  );
}
