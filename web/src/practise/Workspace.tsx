import { useEffect, useState } from "preact/hooks";
import type { Progress, Report, ScriptLanguage, Statement } from "../engine/types";
import { LONGEST_PARAM, record, type Route } from "../shell/address";
import { download } from "../shell/files";
import { say as common } from "../shell/words";
import { DropTarget } from "../ui/DropTarget";
import { FileButton } from "../ui/FileButton";
import { Icon } from "../ui/Icon";
import { TypedText } from "../ui/Labelled";
import { Notice, Refused } from "../ui/Notice";
import { NumberField } from "../ui/NumberField";
import { useAttempt } from "../ui/useAttempt";
import { useJob } from "../ui/useJob";
import { Working } from "../ui/Waiting";
import { draftOf, EXTENSIONS, keepDraft, readSource } from "./drafts";
import { Editor, lineOfSyntaxError } from "./Editor";
import { judge, stopJudge } from "./judge/judge";
import { ReportView } from "./ReportView";
import { say } from "./words";

/** Python takes about twice as long in a browser. */
const SLOWDOWN: Record<ScriptLanguage, number> = { python: 2, javascript: 1 };

interface Props {
  problem: Statement;
  language: ScriptLanguage;
  link?: Route;
}

/** The code in the editor. Code from a link is a guest, which leaves the visitor's own alone. */
function useSource({ problem, language, link }: Props) {
  const own = () => ({ source: draftOf(problem, language), isGuest: false });
  const [{ source, isGuest }, setState] = useState(() => {
    const linked = link?.params.get("code") ?? null;
    const isForeign = link && (!link.isOwn || link.params.has("guest"));
    return isForeign && linked !== null && linked !== own().source
      ? { source: linked, isGuest: true }
      : own();
  });
  const edit = (source: string, staysGuest = isGuest) => {
    if (!staysGuest) keepDraft(problem, language, source);
    setState({ source, isGuest: staysGuest });
  };
  useEffect(() => {
    const code = source.length <= LONGEST_PARAM ? source : undefined;
    record("practise", problem.name, { language, code, guest: isGuest ? 1 : undefined });
  }, [source, isGuest]);
  return { source, isGuest, edit, dismiss: () => setState(own()) };
}

function stageOf(progress: Progress | null): string {
  if (!progress) return say("starting");
  if (progress.total === 0) return say("shrinking", progress.done + 1);
  return say("running", progress.done + 1, progress.total);
}

async function judgeAndLocate(...[submission, onProgress]: Parameters<typeof judge>) {
  const report = await judge(submission, onProgress);
  const { language, source } = submission;
  const isRejected = !report.passed && !report.failure && language === "javascript";
  const line = isRejected && lineOfSyntaxError(language, source);
  return line ? { ...report, messages: `${report.messages}    at main.js:${line}\n` } : report;
}

export function Workspace(props: Props) {
  const { problem, language } = props;
  const { source, isGuest, edit, dismiss } = useSource(props);
  const [seed, setSeed] = useState(1);
  const [seconds, setSeconds] = useState(problem.scriptSeconds * SLOWDOWN[language]);
  const [ownInput, setOwnInput] = useState(problem.sample);
  const opening = useAttempt();
  const job = useJob<Report>(stopJudge);

  const start = (input?: string) => {
    const submission = { problem: problem.name, language, source, seed, seconds, input };
    void job.start((onProgress) => judgeAndLocate(submission, onProgress));
  };
  const open = (file: File) => opening.attempt(async () => edit(await readSource(file, language)));
  const isBadInput = job.refusal.value?.kind === "input";

  return (
    <DropTarget class="stack" onFile={open}>
      {isGuest && (
        <Notice>
          <p>{say("guest")}</p>
          <div class="controls">
            <button onClick={dismiss}>{say("backToOwn")}</button>
            <button onClick={() => edit(source, false)}>{say("adopt")}</button>
          </div>
        </Notice>
      )}
      <Editor
        label={say("editor")}
        {...{ language, source }}
        onChange={edit}
        onSubmit={() => start()}
      />
      <div class="controls">
        <button class="primary" onClick={() => start()}>
          <Icon name="play" />
          {say("judge")}
        </button>
        <FileButton label={common("open")} onFile={open} />
        <button onClick={() => download(`${problem.name}${EXTENSIONS[language]}`, source)}>
          {common("save")}
        </button>
        <span class="aside last keys">{say("keys")}</span>
      </div>
      <Refused refusal={opening.refusal} />
      {source.length > LONGEST_PARAM && <Notice>{common("tooLongToLink")}</Notice>}
      <Working job={job} label={stageOf(job.progress.value)} />
      {!isBadInput && <Refused refusal={job.refusal.value} />}
      <ReportView report={job.result.value} onKeepInput={setOwnInput} />
      <div>
        <details>
          <summary>{say("ownCase")}</summary>
          <div class="stack">
            <TypedText label={say("input")} rows={5} value={ownInput} onChange={setOwnInput} />
            {isBadInput && <Refused refusal={job.refusal.value} />}
            <div class="controls">
              <button onClick={() => start(ownInput)}>{say("runOwnCase")}</button>
            </div>
          </div>
        </details>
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
              onChange={setSeconds}
            />
          </div>
        </details>
      </div>
    </DropTarget>
  );
}
