// For languages that a browser cannot run.

import { useEffect, useRef, useState } from "preact/hooks";
import { newEngine, quickEngine } from "../engine/client";
import type { PastedOutput, Report, Statement } from "../engine/types";
import { record } from "../shell/address";
import { download } from "../shell/files";
import { inLanguage, language } from "../shell/language";
import { CopyButton } from "../ui/CopyButton";
import { Icon } from "../ui/Icon";
import { ShownText, TypedText } from "../ui/Labelled";
import { Refused } from "../ui/Notice";
import { Stepper } from "../ui/NumberField";
import { useAnswer } from "../ui/useAnswer";
import { useJob } from "../ui/useJob";
import { Verbatim } from "../ui/Verbatim";
import { Working } from "../ui/Waiting";
import { ReportView } from "./ReportView";
import { say } from "./words";

const kitEngine = newEngine();
const checkEngine = newEngine();

function Kit({ problem }: { problem: Statement }) {
  const job = useJob<Uint8Array>(() => kitEngine.interrupt());
  const make = async () => {
    const zip = await job.start((onProgress) =>
      kitEngine.call("zippedKit", problem.name, language.value === "ko", onProgress),
    );
    if (zip) download(`${problem.name}-kit.zip`, zip, "application/zip");
  };
  return (
    <section class="card stack">
      <h2>{say("kit")}</h2>
      <p>{say("kitAbout")}</p>
      <Verbatim text={"java Check.java Main.java\npython check.py main.cpp"} />
      {problem.signatures && (
        <ShownText label={say("signatures")} text={inLanguage(problem.signatures)} />
      )}
      <div class="controls">
        <button class="primary" onClick={() => void make()}>
          <Icon name="download" />
          {say("downloadKit")}
        </button>
      </div>
      <Working job={job} label={say("packing")} />
      <Refused refusal={job.refusal.value} />
    </section>
  );
}

function PastedCheck({ problem, cases }: { problem: Statement; cases: string[] }) {
  const [ordinal, setOrdinal] = useState(1);
  const [input, setInput] = useState(cases[0]);
  const [output, setOutput] = useState("");
  const earlier = useRef<PastedOutput[]>([]);
  const job = useJob<Report>(() => checkEngine.interrupt());
  const choose = (ordinal: number) => {
    setOrdinal(ordinal);
    setInput(cases[ordinal - 1]);
    setOutput("");
    job.clear();
  };
  const check = async () => {
    // A second output for one input comes from a changed program, of which the others say nothing.
    const isChanged = earlier.current.some((one) => one.input === input && one.output !== output);
    const pasted = [...(isChanged ? [] : earlier.current), { input, output }];
    const report = await job.start(() => checkEngine.call("checkOutputs", problem.name, pasted));
    if (report) earlier.current = pasted;
  };
  return (
    <>
      <section class="card stack">
        <h2>{say("pasted")}</h2>
        <p>{say("pastedAbout")}</p>
        <div class="controls">
          <Stepper
            label={say("case")}
            value={ordinal}
            least={1}
            most={cases.length}
            onChange={choose}
          />
          <CopyButton label={say("copyInput")} text={() => input} />
        </div>
        <div class="side-by-side">
          <TypedText label={say("input")} rows={7} value={input} onChange={setInput} />
          <TypedText label={say("printed")} rows={7} value={output} onChange={setOutput} />
        </div>
        <Refused refusal={job.refusal.value} />
        <div class="controls">
          <button onClick={() => void check()}>{say("check")}</button>
        </div>
        <Working job={job} label={say("checking")} />
      </section>
      <ReportView report={job.result.value} />
    </>
  );
}

export function Elsewhere({ problem }: { problem: Statement }) {
  const cases = useAnswer(() => quickEngine.call("smallCases", problem.name), []);
  useEffect(() => record("practise", problem.name, { language: "other" }), []);
  return (
    <>
      <Kit problem={problem} />
      {cases.value && <PastedCheck problem={problem} cases={cases.value} />}
      <Refused refusal={cases.refusal} />
    </>
  );
}
