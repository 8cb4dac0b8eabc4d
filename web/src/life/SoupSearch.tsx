import { useMemo, useState } from "preact/hooks";
import { newEngine } from "../engine/client";
import type { Census, SoupSearch as Search } from "../engine/types";
import { Job } from "../engine/job";
import { parsed, store, stored } from "../shell/storage";
import { Icon } from "../ui/Icon";
import { download, quoted } from "../shell/files";
import { grouped } from "../shell/language";
import { Refused } from "../ui/Notice";
import { NumberField } from "../ui/NumberField";
import { useAnswer } from "../ui/useAnswer";
import { useAttempt } from "../ui/useAttempt";
import { Working } from "../ui/Waiting";
import { cornersOf, toPlane } from "./lattice";
import { say } from "./words";
import { bareRule, open } from "./world";

const MOST_SHOWN = 500;

const searcher = newEngine("life");
const speller = newEngine("life");
/** It goes on while the visitor is on another page. */
const job = new Job<void>(() => searcher.interrupt());

interface Found {
  search: Search;
  census: Census;
}

function foundIn(text: string | null): Found | undefined {
  const { search, census } = Object(parsed(text)) as Partial<Found>;
  const isWhole = search?.rule && Array.isArray(census?.finds);
  return isWhole ? { search, census } : undefined;
}

function tableOf({ search: { rule, symmetry, root }, census }: Found): string {
  const field = (text: string) => `"${text.replaceAll('"', '""')}"`;
  const common = [field(rule), symmetry, field(root), census.soups].join();
  const rows = census.finds.map(
    (find) => `${find.apgcode},${find.count},${find.firstSoup},${common}\n`,
  );
  return `apgcode,count,first_soup,rule,symmetry,root,soups\n${rows.join("")}`;
}

function Picture({ apgcode, rule }: { apgcode: string; rule: string }) {
  const picture = useAnswer(() => speller.call("pictureOf", apgcode, rule), [apgcode, rule]).value;
  const { lattice = "square", cells = [] } = picture ?? {};
  const outlines = cells.map((cell) => {
    const middle = toPlane(cell, lattice);
    const corners = cornersOf(cell.x, cell.y, { lattice, grid: null });
    return corners.map(({ x, y }) => ({ x: middle.x + 0.92 * x, y: middle.y + 0.92 * y }));
  });
  const [across, down] = (["x", "y"] as const).map((axis) => {
    const places = outlines.flat().map((corner) => corner[axis]);
    const least = places.reduce((a, b) => Math.min(a, b), places[0] ?? 0);
    const most = places.reduce((a, b) => Math.max(a, b), least);
    return { middle: (least + most) / 2, size: most - least };
  });
  const side = Math.max(across.size, down.size, 6);
  return (
    <svg
      viewBox={`${across.middle - side / 2} ${down.middle - side / 2} ${side} ${side}`}
      aria-hidden="true"
    >
      <path
        d={outlines.map((all) => `M${all.map(({ x, y }) => `${x} ${y}`).join("L")}z`).join("")}
      />
    </svg>
  );
}

function Finds({ search, census }: Found) {
  const { refusal, attempt } = useAttempt();
  const show = (written: Promise<string>) =>
    void attempt(async () => {
      await open({ source: { pattern: await written } });
      scrollTo(0, 0);
    });
  const { soups, objects, unfinished, finds } = census;
  return (
    <>
      <p class="census">
        {say("censusOf", search.rule, search.symmetry, search.root)}{" "}
        {say("census", grouped(soups), grouped(objects), grouped(finds.length))}{" "}
        {unfinished > 0 && say("unfinished", grouped(unfinished))}{" "}
        {finds.length > MOST_SHOWN && say("commonest", MOST_SHOWN)}
      </p>
      <div class="controls">
        <button onClick={() => download("census.csv", tableOf({ search, census }), "text/csv")}>
          <Icon name="download" />
          {say("saveCensus")}
        </button>
      </div>
      <Refused refusal={refusal} />
      <ol class="finds">
        {finds.slice(0, MOST_SHOWN).map(({ apgcode, count, isRare, firstSoup }) => (
          <li key={apgcode}>
            <button
              class="find"
              title={apgcode}
              disabled={!/^x[spq]\d+_/.test(apgcode)}
              onClick={() => show(speller.call("objectOf", apgcode, search.rule))}
            >
              <Picture apgcode={apgcode} rule={search.rule} />
              <b>{grouped(count)}</b>
              <span>{apgcode}</span>
            </button>
            <button
              class="quiet"
              onClick={() => show(speller.call("rootedSoup", search, firstSoup))}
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
  const text = stored("census");
  const found = useMemo(() => foundIn(text), [text]);
  const [soups, setSoups] = useState(found?.search.soups ?? 2000);
  const [symmetry, setSymmetry] = useState(found?.search.symmetry ?? "C1");
  const [root, setRoot] = useState(found?.search.root ?? "accrue");
  const [rule, setRule] = useState("");
  const symmetries = useAnswer(() => speller.call("symmetries"), []).value ?? [symmetry];
  const start = () =>
    job.start(async (onProgress) => {
      const rule = await bareRule();
      const search = { rule, soups, symmetry, root };
      const show = (census: Census) => {
        store("census", JSON.stringify({ search, census } satisfies Found));
        onProgress({ task: "soup", done: census.soups, total: soups, states: 0 });
      };
      setRule(rule);
      show(await searcher.call("rootedSearch", search, show));
    });
  const command = `accrue life search --rule ${quoted(rule)} --soups ${soups} --symmetry ${quoted(symmetry)} --root ${quoted(root)}`;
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
      {found && <Finds {...found} />}
    </section>
  );
}
