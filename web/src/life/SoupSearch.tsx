import { useState } from "preact/hooks";
import { newEngine, quickEngine } from "../engine/client";
import type { Census, Find, SoupSearch as Search } from "../engine/types";
import { quoted } from "../shell/files";
import { grouped } from "../shell/language";
import { Refused } from "../ui/Notice";
import { NumberField } from "../ui/NumberField";
import { useAnswer } from "../ui/useAnswer";
import { useAttempt } from "../ui/useAttempt";
import { useJob } from "../ui/useJob";
import { Working } from "../ui/Waiting";
import { say } from "./words";
import { bareRule, open } from "./world";

const searcher = newEngine();

function Picture({ picture }: Pick<Find, "picture">) {
  const { width = 0, height = 0 } = picture ?? {};
  const side = Math.max(width, height, 6);
  return (
    <svg
      viewBox={`${(width - side) / 2} ${(height - side) / 2} ${side} ${side}`}
      aria-hidden="true"
    >
      <path
        d={picture?.runs.map(({ x, y, length }) => `M${x} ${y}h${length}v1h${-length}z`).join("")}
      />
    </svg>
  );
}

function Finds({ search, census }: { search: Search; census: Census }) {
  const { refusal, attempt } = useAttempt();
  const show = (written: Promise<string>) =>
    void attempt(async () => {
      await open({ source: { pattern: await written } });
      scrollTo(0, 0);
    });
  const { soups, objects, kinds, unfinished, finds } = census;
  return (
    <>
      <p class="census">
        {say("census", grouped(soups), grouped(objects), grouped(kinds))}{" "}
        {unfinished > 0 && say("unfinished", grouped(unfinished))}{" "}
        {kinds > finds.length && say("commonest", finds.length)}
      </p>
      <Refused refusal={refusal} />
      <ol class="finds">
        {finds.map(({ apgcode, count, isRare, firstSoup, picture }) => (
          <li key={apgcode}>
            <button
              class="find"
              title={apgcode}
              disabled={!picture}
              onClick={() => show(quickEngine.call("objectOf", apgcode, search.rule))}
            >
              <Picture picture={picture} />
              <b>{grouped(count)}</b>
              <span>{apgcode}</span>
            </button>
            <button
              class="quiet"
              onClick={() => show(quickEngine.call("rootedSoup", search, firstSoup))}
            >
              {isRare && <em>{say("rare")}</em>} {say("soupNumber", firstSoup)}
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}

export function SoupSearch() {
  const [soups, setSoups] = useState(2000);
  const [symmetry, setSymmetry] = useState("C1");
  const [root, setRoot] = useState("accrue");
  const [found, setFound] = useState<{ search: Search; census?: Census }>();
  const symmetries = useAnswer(() => quickEngine.call("symmetries"), []).value ?? [symmetry];
  const job = useJob<void>(() => searcher.interrupt());
  const start = () =>
    job.start(async (onProgress) => {
      const rule = await bareRule();
      const search = { rule, soups, symmetry, root };
      const show = (census: Census) => {
        setFound({ search, census });
        onProgress({ task: "soup", done: census.soups, total: soups, states: 0 });
      };
      setFound({ search });
      show(await searcher.call("rootedSearch", search, show));
    });
  const command = `accrue life search --rule ${quoted(found?.search.rule ?? "")} --soups ${soups} --symmetry ${quoted(symmetry)} --root ${quoted(root)}`;
  return (
    <section class="card stack search">
      <h2>{say("search")}</h2>
      <p class="aside">{say("searchAbout")}</p>
      <div class="controls">
        <button onClick={() => void start()}>{say("startSearch")}</button>
        <NumberField
          label={say("soups")}
          value={soups}
          least={1}
          most={9_999_999}
          onChange={setSoups}
        />
        <label class="field">
          <span>{say("symmetry")}</span>
          <select
            value={symmetry}
            onChange={({ currentTarget }) => setSymmetry(currentTarget.value)}
          >
            {symmetries.map((name) => (
              <option value={name}>{name}</option>
            ))}
          </select>
        </label>
        <label class="field">
          <span>{say("root")}</span>
          <input
            type="text"
            size={10}
            value={root}
            onInput={({ currentTarget }) => setRoot(currentTarget.value)}
          />
        </label>
      </div>
      <Working job={job} label={say("searching")} />
      <Refused refusal={job.refusal.value} lead={say("badSearch")} command={command} />
      {found?.census && <Finds search={found.search} census={found.census} />}
    </section>
  );
}
