import { useComputed } from "@preact/signals";
import { Examples } from "../ui/Examples";
import { Refused } from "../ui/Notice";
import { useField } from "../ui/useField";
import { EXAMPLES, type ExampleName } from "./examples";
import { useLoading } from "./useLoading";
import { say } from "./words";
import { open, player, setRule } from "./world";

const NAMED_RULES = [
  "Life",
  "HighLife",
  "Day & Night",
  "Diamoeba",
  "Just Friends",
  "Star Wars",
  "Bosco",
  "Globe",
];

export function RuleCard() {
  const rule = useComputed(() => player.frame.value?.status.rule ?? "").value;
  const { refusal, attempt } = useLoading();
  const field = useField(rule, async (text) => (await attempt(() => setRule(text))) !== null);
  return (
    <section class="card stack" aria-label={say("whatRuns")}>
      <Examples
        names={Object.keys(EXAMPLES) as ExampleName[]}
        titleOf={say}
        onPick={(name) => attempt(() => open(EXAMPLES[name]))}
      />
      <div class="labelled">
        <label for="rule">{say("rule")}</label>
        <input
          {...field}
          id="rule"
          type="text"
          class="code"
          list="named-rules"
          aria-invalid={refusal?.kind === "input" && field.value !== rule}
        />
        <datalist id="named-rules">
          {NAMED_RULES.map((name) => (
            <option value={name} />
          ))}
        </datalist>
      </div>
      <Refused refusal={refusal} lead={say("badRule")} />
      <p class="aside">{say("ruleHelp")}</p>
    </section>
  );
}
