import { useState } from "preact/hooks";
import type { Statement } from "../engine/types";
import type { Route } from "../shell/address";
import { inLanguage } from "../shell/language";
import { store, stored } from "../shell/storage";
import "../styles/practise.css";
import { Choice } from "../ui/Choice";
import { ShareButton } from "../ui/CopyButton";
import { Course, titleOf } from "../ui/Course";
import { BadParam } from "../ui/Notice";
import { PageHeading } from "../ui/PageHeading";
import { Elsewhere } from "./Elsewhere";
import { StatementView } from "./StatementView";
import { Workspace } from "./Workspace";
import { say } from "./words";

const LANGUAGES = { python: "Python", javascript: "JavaScript", other: "Java, C++" };
type Language = keyof typeof LANGUAGES;

const languageNamed = (name: string | null) =>
  (Object.keys(LANGUAGES) as Language[]).find((language) => language === name);

function Exercise({ problem, route }: { problem: Statement; route: Route }) {
  const linked = languageNamed(route.params.get("language"));
  const [first] = useState(linked ?? languageNamed(stored("solving")) ?? "python");
  const [chosen, setChosen] = useState<Language>();
  const language = chosen ?? first;
  const languages = (
    <Choice
      label={say("language")}
      options={LANGUAGES}
      value={language}
      onChange={(language) => (setChosen(language), store("solving", language))}
    />
  );
  return (
    <article>
      <PageHeading
        title={titleOf(problem)}
        eyebrow={`${inLanguage(problem.judge)} ${problem.number}`}
      >
        <ShareButton />
      </PageHeading>
      {route.params.has("language") && !linked && <BadParam name="language" />}
      <div class="exercise">
        <StatementView problem={problem} />
        <div class="stack">
          <div class="controls">{languages}</div>
          {language === "other" ? (
            <Elsewhere problem={problem} />
          ) : (
            <Workspace
              key={language}
              {...{ problem, language }}
              link={chosen ? undefined : route}
            />
          )}
        </div>
      </div>
    </article>
  );
}

export function PractisePage({ route }: { route: Route }) {
  return (
    <Course page="practise" topic={route.topic}>
      {(problem) => <Exercise key={route.visit} problem={problem} route={route} />}
    </Course>
  );
}
