import { useComputed } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { Examples } from "../ui/Examples";
import { Refused } from "../ui/Notice";
import { useAttempt } from "../ui/useAttempt";
import { EXAMPLES, type ExampleName } from "./examples";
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
  const [draft, setDraft] = useState<string>();
  const { refusal, attempt, forget } = useAttempt();
  useEffect(() => (setDraft(undefined), forget()), [rule]);
  const apply = (event: Event) => {
    event.preventDefault();
    void attempt(() => setRule(draft ?? rule).then(() => setDraft(undefined)));
  };
  return (
    <form class="card stack" onSubmit={apply}>
      <Examples
        names={Object.keys(EXAMPLES) as ExampleName[]}
        titleOf={say}
        onPick={(name) => attempt(() => open(EXAMPLES[name]))}
      />
      <div class="labelled">
        <label for="rule">{say("rule")}</label>
        <div class="controls">
          <input
            id="rule"
            type="text"
            class="code grows"
            list="named-rules"
            spellcheck={false}
            autocapitalize="none"
            autocomplete="off"
            aria-invalid={refusal?.kind === "input"}
            value={draft ?? rule}
            onInput={({ currentTarget }) => setDraft(currentTarget.value)}
          />
          {draft !== undefined && <button>{say("apply")}</button>}
        </div>
        <datalist id="named-rules">
          {NAMED_RULES.map((name) => (
            <option value={name} />
          ))}
        </datalist>
      </div>
      <Refused refusal={refusal} lead={say("badRule")} />
      <p class="aside">{say("ruleHelp")}</p>
    </form>
  );
}
