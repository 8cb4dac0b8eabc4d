import { useEffect } from "preact/hooks";
import type { Failure, Report } from "../engine/types";
import { inLanguage } from "../shell/language";
import { Icon } from "../ui/Icon";
import { ShownText } from "../ui/Labelled";
import { Explanation, Prose } from "../ui/Prose";
import { say } from "./words";

const LONGEST_EDITABLE = 20_000;

function FailureView({ failure }: { failure: Failure }) {
  const shown = (label: string, text: string) => (
    <ShownText label={label} text={text.trim() ? text : say("nothing")} />
  );
  return (
    <div class="side-by-side">
      {shown(say("input"), failure.input)}
      {shown(say("expected"), failure.expected)}
      {shown(say("printed"), failure.printed)}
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

interface Props {
  report: Report | null;
  /** Is given the failing input, if it is short enough to edit. */
  onKeepInput?: (input: string) => void;
}

export function ReportView({ report, onKeepInput }: Props) {
  const failure = report?.failure;
  useEffect(() => {
    if (failure && failure.wholeInput.length <= LONGEST_EDITABLE) onKeepInput?.(failure.wholeInput);
  }, [failure]);
  return (
    <div class="outcome" aria-live="polite">
      {report && (
        <section class={`card stack report ${report.passed ? "passed" : "failed"}`}>
          <header>
            <h2>
              <Icon name={report.passed ? "check" : "cross"} />
              <span>{inLanguage(report.verdict)}</span>
            </h2>
            {report.slowest > 0 && (
              <span class="aside">{say("slowest", report.slowest.toFixed(2), report.limit)}</span>
            )}
          </header>
          {report.hint && (
            <div class="hint">
              <b>{say("hint")}</b>
              <Prose words={report.hint} />
            </div>
          )}
          {summaryOf(report) && <p>{summaryOf(report)}</p>}
          {failure && <FailureView failure={failure} />}
          {report.messages && <ShownText label={say("messages")} text={report.messages} />}
          {failure?.explanation && (
            <details>
              <summary>{say("explain")}</summary>
              <Explanation words={failure.explanation} />
            </details>
          )}
        </section>
      )}
    </div>
  );
}
