import { useEffect, useState } from "preact/hooks";
import type { OnProgress, Progress, ScriptLanguage, Statement, Submission } from "../engine/types";
import { LONGEST_PARAM, type Route } from "../shell/address";
import { keep } from "../shell/doc";
import { download } from "../shell/files";
import { stored } from "../shell/storage";
import { say as common } from "../shell/words";
import { Choice } from "../ui/Choice";
import { solvedKey } from "../ui/Course";
import { DropTarget } from "../ui/DropTarget";
import { FileButton } from "../ui/FileButton";
import { Icon } from "../ui/Icon";
import { TypedText } from "../ui/Labelled";
import { Notice, Refused } from "../ui/Notice";
import { NumberField } from "../ui/NumberField";
import { UndoButtons } from "../ui/UndoButtons";
import { useAttempt } from "../ui/useAttempt";
import { useJob } from "../ui/useJob";
import { Verbatim } from "../ui/Verbatim";
import { Working } from "../ui/Waiting";
import { EXTENSIONS, readSource, withPlainSpaces } from "./drafts";
import { Editor, lineOfSyntaxError } from "./Editor";
import { judge, stopJudge, warmUp, type Judgement } from "./judge/judge";
import { ReportView, UnsupportedView } from "./ReportView";
import { useDraft } from "./useDraft";
import { say } from "./words";

/** Python takes about twice as long in a browser. */
const SLOWDOWN: Record<ScriptLanguage, number> = { python: 2, javascript: 1 };
const LONGEST_EDITABLE = 20_000;

interface Judged extends Judgement {
  submission: Submission;
}

function stageOf(progress: Progress | null): string {
  if (!progress) return say("starting");
  if (progress.task.startsWith("experimenting")) return say("experimenting", progress.done + 1);
  if (progress.total === 0) return say("shrinking", progress.done + 1);
  return say("running", progress.done + 1, progress.total);
}

async function judgeFully(submission: Submission, onProgress: OnProgress): Promise<Judged> {
  const { language } = submission;
  const source = withPlainSpaces(submission.source);
  const { report, runs } = await judge({ ...submission, source }, onProgress);
  if (report?.passed === false && !report.failure && language === "javascript") {
    const line = lineOfSyntaxError(language, source);
    if (line) report.messages += `    at main.js:${line}\n`;
  }
  return { report, runs, submission };
}

function Outcome({ judged, source }: { judged: Judged; source: string }) {
  const { report, runs, submission } = judged;
  const isOld = submission.source !== source;
  if (!report) return <UnsupportedView run={runs.at(-1)!} isOld={isOld} />;
  const pace = Math.max(...runs.map((run) => run.pace));
  return (
    <ReportView
      {...{ report, isOld }}
      run={submission.input === undefined ? undefined : runs[0]}
      remark={pace > 1.05 && say("paced", pace.toFixed(1))}
    />
  );
}

/** What Run runs: the visitor's own input, or beside it the case that last failed. */
function useInputs({ name, sample }: Statement) {
  const [chosen, setChosen] = useState<"input" | "failing">("input");
  const text = stored(`${chosen}.${name}`) ?? sample;
  const field = (
    <>
      {stored(`failing.${name}`) !== null && (
        <div class="controls">
          <Choice
            label={say("toRun")}
            options={{ input: say("ownInput"), failing: say("failingInput") }}
            value={chosen}
            onChange={setChosen}
          />
        </div>
      )}
      <TypedText
        label={say("toRun")}
        rows={4}
        value={text}
        onChange={(typed) => keep(`${chosen}.${name}`, typed)}
      />
    </>
  );
  const keepFailing = (input: string) =>
    input.length <= LONGEST_EDITABLE && keep(`failing.${name}`, input);
  return { text, field, keepFailing };
}

interface Props {
  problem: Statement;
  language: ScriptLanguage;
  link?: Route;
}

export function Workspace({ problem, language, link }: Props) {
  const { doc, isGuest, hasGuest, show, adopt } = useDraft(problem, language, link);
  const inputs = useInputs(problem);
  const [seed, setSeed] = useState(1);
  const [ownSeconds, setOwnSeconds] = useState<number>();
  const [lastInput, setLastInput] = useState<string>();
  const seconds = ownSeconds ?? problem.scriptSeconds * SLOWDOWN[language];
  const opening = useAttempt();
  const job = useJob<Judged>(stopJudge);
  const source = doc.text;
  const passed = stored(solvedKey(problem));

  // Python takes seconds to start, and can do so while the visitor writes.
  const [firstSource] = useState(source);
  const isWriting = source !== firstSource;
  useEffect(() => {
    const timer = isWriting ? setTimeout(warmUp, 1500, language) : undefined;
    return () => clearTimeout(timer);
  }, [isWriting]);

  const start = async (input?: string) => {
    setLastInput(input);
    const limits = { seconds, isPaced: ownSeconds === undefined };
    const submission = { problem: problem.name, language, source, seed, input, ...limits };
    const report = (await job.start((onProgress) => judgeFully(submission, onProgress)))?.report;
    if (!report || input !== undefined) return;
    if (report.passed) keep(solvedKey(problem), source);
    if (report.failure) inputs.keepFailing(report.failure.input);
  };
  const open = (file: File) =>
    opening.attempt(async () => doc.edit(await readSource(file, language)));

  return (
    <DropTarget class="stack" onFile={open}>
      {isGuest && (
        <Notice>
          <p>{say("guest")}</p>
          <div class="controls">
            <button onClick={() => show("own")}>{say("backToOwn")}</button>
            <button onClick={adopt}>{say("adopt")}</button>
          </div>
        </Notice>
      )}
      <Editor label={say("editor")} {...{ language, doc }} onSubmit={() => void start()} />
      <div class="controls">
        <button class="primary" onClick={() => void start()}>
          <Icon name="check" />
          {say("judge")}
        </button>
        <button onClick={() => void start(inputs.text)}>
          <Icon name="play" />
          {say("run")}
        </button>
        <UndoButtons doc={doc} />
        <FileButton label={common("open")} onFile={open} />
        <button onClick={() => download(`${problem.name}${EXTENSIONS[language]}`, source)}>
          {common("save")}
        </button>
        {hasGuest && !isGuest && (
          <button class="quiet" onClick={() => show("guest")}>
            {say("backToGuest")}
          </button>
        )}
        <span class="aside last keys">{say("keys")}</span>
      </div>
      <Refused refusal={opening.refusal} />
      {source.length > LONGEST_PARAM && <Notice>{common("tooLongToLink")}</Notice>}
      <Working job={job} label={stageOf(job.progress.value)} />
      <Refused
        refusal={job.refusal.value}
        lead={say("badInput")}
        onRetry={() => void start(lastInput)}
      />
      <div class="outcome" aria-live="polite">
        {job.result.value && <Outcome judged={job.result.value} source={source} />}
      </div>
      {inputs.field}
      <div>
        {passed && (
          <details>
            <summary>{say("passedCode")}</summary>
            <Verbatim text={passed} />
          </details>
        )}
        <details>
          <summary>{say("settings")}</summary>
          <div class="controls">
            <NumberField
              label={common("seed")}
              value={seed}
              least={0}
              most={999_999}
              onChange={setSeed}
            />
            <NumberField
              label={say("limit")}
              value={seconds}
              least={1}
              most={60}
              onChange={setOwnSeconds}
            />
          </div>
        </details>
      </div>
    </DropTarget>
  );
}
