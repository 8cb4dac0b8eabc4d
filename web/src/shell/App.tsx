import type { ComponentType } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { notFetched } from "../engine/refusal";
import { LearnPage } from "../learn/LearnPage";
import { Icon } from "../ui/Icon";
import { Notice, Refused } from "../ui/Notice";
import { FileButton } from "../ui/FileButton";
import { useAttempt } from "../ui/useAttempt";
import { useAnswer } from "../ui/useAnswer";
import { Waiting } from "../ui/Waiting";
import { addressOf, lastTopic, PAGES, route, type Page, type Route } from "./address";
import { language, switchLanguage } from "./language";
import { exportWork, importWork } from "./backup";
import { isKeptOffline, update } from "./offline";
import { scrollBackTo } from "./scroll";
import { isShelfFull } from "./shelf";
import { unsaved } from "./storage";
import { isDark, switchTheme } from "./theme";
import { say } from "./words";

const LOADERS: Record<Page, () => Promise<ComponentType<{ route: Route }>>> = {
  learn: () => Promise.resolve(LearnPage),
  practise: async () => (await import("../practise/PractisePage")).PractisePage,
  life: async () => (await import("../life/LifePage")).LifePage,
  tile: async () => (await import("../tile/TilePage")).TilePage,
};

function LoadedPage({ page, route }: { page: Page; route: Route }) {
  const { value: Content, refusal } = useAnswer(() => LOADERS[page]().catch(notFetched), [page]);
  return Content ? <Content route={route} /> : <Waiting refusal={refusal} />;
}

function Header({ page }: { page?: Page }) {
  const isKorean = language.value === "ko";
  return (
    <header class="masthead">
      <a class="brand" href={addressOf("learn")}>
        <img src="icon.svg" alt="" width="22" height="22" />
        accrue
      </a>
      <nav aria-label={say("pages")}>
        {PAGES.map((name) => (
          <a
            key={name}
            href={addressOf(name, lastTopic(name))}
            aria-current={name === page ? "page" : undefined}
          >
            {say(name)}
          </a>
        ))}
      </nav>
      <div class="switches">
        <button class="quiet" lang={isKorean ? "en" : "ko"} onClick={switchLanguage}>
          {isKorean ? "English" : "한국어"}
        </button>
        <button
          class="quiet square"
          aria-label={say(isDark.value ? "toLight" : "toDark")}
          onClick={switchTheme}
        >
          <Icon name={isDark.value ? "sun" : "moon"} />
        </button>
      </div>
    </header>
  );
}

function Warnings() {
  return (
    <>
      {update.value && (
        <Notice>
          <p>{say("newVersion")}</p>
          <button onClick={update.value}>{say("update")}</button>
        </Notice>
      )}
      {(unsaved.value.length > 0 || isShelfFull.value) && (
        <Notice tone="bad">{say("unsaved")}</Notice>
      )}
    </>
  );
}

function Footer() {
  const { refusal, attempt } = useAttempt();
  const [isImported, setImported] = useState(false);
  const open = async (file: File) => setImported((await attempt(() => importWork(file))) !== null);
  return (
    <footer class="stack">
      <div class="controls">
        <button onClick={() => void attempt(exportWork)}>{say("export")}</button>
        <FileButton label={say("import")} onFile={open} />
        {isKeptOffline.value && <span>{say("offline")}</span>}
      </div>
      <Refused refusal={refusal} />
      {isImported && <Notice>{say("imported")}</Notice>}
      <p>
        {say("footer")} <a href="licences.txt">{say("licences")}</a>
      </p>
    </footer>
  );
}

export function App() {
  const now = route.value;
  const page = PAGES.find((name) => name === now.page);
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    document.title = page ? `${say(page)} · accrue` : "accrue";
  }, [page, language.value]);
  useLayoutEffect(() => scrollBackTo(now.scroll), [now]);
  return (
    <>
      <button class="skip" onClick={() => main.current?.focus()}>
        {say("skip")}
      </button>
      <Header page={page} />
      <main ref={main} tabIndex={-1}>
        <Warnings />
        {!page && <Notice tone="bad">{say("noPage", now.page)}</Notice>}
        <LoadedPage key={page} page={page ?? "learn"} route={now} />
      </main>
      <Footer />
    </>
  );
}
