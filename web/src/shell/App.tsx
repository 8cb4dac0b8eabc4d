import type { ComponentType } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { LearnPage } from "../learn/LearnPage";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { useAnswer } from "../ui/useAnswer";
import { Waiting } from "../ui/Waiting";
import { addressOf, lastAddress, PAGES, route, type Page, type Route } from "./address";
import { language, switchLanguage } from "./language";
import { isDark, switchTheme } from "./theme";
import { say } from "./words";

const LOADERS: Record<Page, () => Promise<ComponentType<{ route: Route }>>> = {
  learn: () => Promise.resolve(LearnPage),
  practise: async () => (await import("../practise/PractisePage")).PractisePage,
  life: async () => (await import("../life/LifePage")).LifePage,
  tile: async () => (await import("../tile/TilePage")).TilePage,
};

function LoadedPage({ page, route }: { page: Page; route: Route }) {
  const { value: Content, refusal } = useAnswer(LOADERS[page], [page]);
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
            href={lastAddress.value[name] ?? addressOf(name)}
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

export function App() {
  const now = route.value;
  const page = PAGES.find((name) => name === now.page);
  const main = useRef<HTMLElement>(null);
  const title = page ? `${say(page)} · accrue` : "accrue";
  useEffect(() => void (document.title = title), [title]);
  useEffect(() => scrollTo(0, 0), [page, now.topic]);
  return (
    <>
      <button class="skip" onClick={() => main.current?.focus()}>
        {say("skip")}
      </button>
      <Header page={page} />
      <main ref={main} tabIndex={-1}>
        {!page && <Notice tone="bad">{say("noPage", now.page)}</Notice>}
        <LoadedPage key={page} page={page ?? "learn"} route={now} />
      </main>
      <footer>
        {say("footer")} <a href="licences.txt">{say("licences")}</a>
      </footer>
    </>
  );
}
