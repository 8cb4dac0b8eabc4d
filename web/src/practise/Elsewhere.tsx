// For languages that a browser cannot run.

import { useEffect, useRef, useState } from "preact/hooks";
import { courseEngine, newEngine } from "../engine/client";
import type { PastedOutput, Report, Statement } from "../engine/types";
import { mirror } from "../shell/address";
import { keep } from "../shell/doc";
import { stored } from "../shell/storage";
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
import { withPlainSpaces } from "./drafts";
import { ReportView } from "./ReportView";
import { say } from "./words";

const kitEngine = newEngine("course");
const checkEngine = newEngine("course");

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

const wordsOf = (text: string): string => text.trim().split(/\s+/).join(" ");
const isSame = (a: string, b: string): boolean => wordsOf(a) === wordsOf(b);

function PastedCheck({ problem, cases }: { problem: Statement; cases: string[] }) {
  const [ordinal, setOrdinal] = useState(1);
  const [inputKey, outputKey] = ["input", "output"].map(
    (part) => `pasted.${problem.name}.${ordinal}.${part}`,
  );
  const [input, output] = [stored(inputKey) ?? cases[ordinal - 1], stored(outputKey) ?? ""];
  const earlier = useRef<PastedOutput[]>([]);
  const job = useJob<Report>(() => checkEngine.interrupt());
  const choose = (ordinal: number) => {
    setOrdinal(ordinal);
    job.clear();
  };
  const check = async () => {
    // A second output for one input comes from a changed program, of which the others say nothing.
    const isChanged = earlier.current.some(
      (one) => isSame(one.input, input) && !isSame(one.output, output),
    );
    const others = isChanged ? [] : earlier.current.filter((one) => !isSame(one.input, input));
    const pasted = [...others, { input, output: withPlainSpaces(output) }];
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
          <TypedText
            label={say("input")}
            rows={7}
            value={input}
            onChange={(text) => keep(inputKey, text)}
          />
          <TypedText
            label={say("printed")}
            rows={7}
            value={output}
            onChange={(text) => keep(outputKey, text)}
          />
        </div>
        <Refused refusal={job.refusal.value} />
        <div class="controls">
          <button onClick={() => void check()}>{say("check")}</button>
        </div>
        <Working job={job} label={say("checking")} />
      </section>
      <div class="outcome" aria-live="polite">
        {job.result.value && <ReportView report={job.result.value} />}
      </div>
    </>
  );
}

export function Elsewhere({ problem }: { problem: Statement }) {
  const cases = useAnswer(() => courseEngine.call("smallCases", problem.name), []);
  useEffect(() => mirror("practise", problem.name, { language: "other" }), []);
  return (
    <>
      <Kit problem={problem} />
      {cases.value && <PastedCheck problem={problem} cases={cases.value} />}
      <Refused refusal={cases.refusal} />
    </>
  );
}
