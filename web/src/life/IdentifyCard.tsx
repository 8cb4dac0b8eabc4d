import { useEffect, useState } from "preact/hooks";
import { newEngine } from "../engine/client";
import type { Identity } from "../engine/types";
import { grouped } from "../shell/language";
import { Refused } from "../ui/Notice";
import { NumberField } from "../ui/NumberField";
import { useJob } from "../ui/useJob";
import { Working } from "../ui/Waiting";
import { say } from "./words";
import { engine, start } from "./world";

const identifier = newEngine("life");

function Profile({ identity }: { identity: Identity }) {
  const { period, apgcode, minPopulation, maxPopulation, heat, minRule, maxRule, growth } =
    identity;
  const populations = [...new Set([minPopulation, maxPopulation])].map(grouped).join(" – ");
  const rows = [
    ["apgcode", apgcode],
    [say("population"), period > 0 && populations],
    [say("heat"), period > 0 && heat.toFixed(2)],
    [say("minRule"), minRule],
    [say("maxRule"), maxRule],
    [say("growth"), growth && say(growth)],
  ].filter(([, value]) => value);
  if (rows.length === 0) return null;
  return (
    <dl class="profile" tabIndex={0}>
      {rows.map(([name, value]) => (
        <>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </>
      ))}
    </dl>
  );
}

function Verdict({ identity, most }: { identity: Identity; most: number }) {
  const { kind, period, dx, dy, speed, settlesAt, explodesAt } = identity;
  const details = [
    kind === "unknown" &&
      (explodesAt ? say("explodes", grouped(explodesAt)) : say("noRepeat", grouped(most))),
    (kind === "oscillator" || kind === "spaceship") && say("period", grouped(period)),
    kind === "spaceship" && say("moves", dx, dy, speed),
    kind !== "unknown" && say(kind === "dies" ? "at" : "from", grouped(settlesAt)),
  ];
  return (
    <p class="identity">
      <b>{say(kind)}</b>
      {details.filter(Boolean).join(", ")}
    </p>
  );
}

export function IdentifyCard() {
  const [most, setMost] = useState(10_000);
  const job = useJob<{ identity: Identity; most: number }>(() => identifier.interrupt());
  useEffect(() => start.subscribe(() => job.clear()), []);
  const identify = () =>
    job.start(async (onProgress) => {
      const pattern = await engine.call("worldText");
      return { identity: await identifier.call("identify", pattern, most, onProgress), most };
    });
  return (
    <section class="card stack" aria-label={say("identify")}>
      <div class="controls">
        <button class="grows" onClick={() => void identify()}>
          {say("identify")}
        </button>
        <NumberField
          label={say("within")}
          value={most}
          least={1}
          most={9_999_999}
          onChange={setMost}
        />
      </div>
      <Working job={job} label={say("identifying")} />
      <Refused
        refusal={job.refusal.value}
        command={`accrue life identify pattern.rle --max-generations ${most}`}
      />
      <div class="outcome" aria-live="polite">
        {job.result.value && <Verdict {...job.result.value} />}
        {job.result.value && <Profile identity={job.result.value.identity} />}
      </div>
    </section>
  );
}
