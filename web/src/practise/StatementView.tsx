import type { Statement } from "../engine/types";
import { addressOf } from "../shell/address";
import { ShownText } from "../ui/Labelled";
import { Prose } from "../ui/Prose";
import { say } from "./words";

export function StatementView({ problem }: { problem: Statement }) {
  return (
    <section class="statement" aria-label={say("statement")}>
      <Prose words={problem.task} />
      <h2>{say("input")}</h2>
      <Prose words={problem.input} />
      <h2>{say("output")}</h2>
      <Prose words={problem.output} />
      {problem.signatures && <p>{say("isFunction")}</p>}
      <div class="side-by-side">
        <ShownText label={say("sampleInput")} text={problem.sample} />
        <ShownText label={say("sampleOutput")} text={problem.sampleAnswer} />
      </div>
      <p>
        <a href={addressOf("learn", problem.name)}>{say("toLesson")}</a>
      </p>
    </section>
  );
}
