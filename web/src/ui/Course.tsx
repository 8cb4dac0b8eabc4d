import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { courseEngine } from "../engine/client";
import type { Statement } from "../engine/types";
import { addressOf, type Page } from "../shell/address";
import { inLanguage } from "../shell/language";
import { stored } from "../shell/storage";
import { say } from "../shell/words";
import { Icon } from "./Icon";
import { Notice } from "./Notice";
import { useAnswer } from "./useAnswer";
import { Waiting } from "./Waiting";

export function titleOf(problem: Statement): string {
  const title = inLanguage(problem.title);
  return title[0].toUpperCase() + title.slice(1);
}

/** Under this key the store has the last code that passed. */
export const solvedKey = (problem: Statement): string => `solved.${problem.name}`;

interface Props {
  page: Page;
  topic: string;
  children: (problem: Statement, course: Statement[]) => ComponentChildren;
}

/** The list of the problems, beside the one that `topic` names. */
export function Course({ page, topic, children }: Props) {
  const { value: course, refusal } = useAnswer(() => courseEngine.call("statements"), []);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    if (current) list.current!.scrollLeft = current.offsetLeft - 48;
  }, [course, topic]);
  const named = course?.find(({ name, number }) => topic === name || topic === number);
  const title = named ? `${titleOf(named)} · ${say(page)}` : say(page);
  useEffect(() => void (document.title = `${title} · accrue`), [title]);
  if (!course) return <Waiting refusal={refusal} />;

  const problem = named ?? course[0];
  return (
    <div class={`course ${page}`}>
      <nav aria-label={say("problems")}>
        <ol ref={list}>
          {course.map((entry, at) => (
            <li key={entry.name}>
              <a href={addressOf(page, entry.name)} aria-current={entry === problem || undefined}>
                <span class="ordinal">{at + 1}</span>
                {titleOf(entry)}
                {stored(solvedKey(entry)) && (
                  <span class="solved" role="img" aria-label={say("solved")}>
                    <Icon name="check" />
                  </span>
                )}
              </a>
            </li>
          ))}
        </ol>
      </nav>
      <div>
        {topic && !named && <Notice tone="bad">{say("noProblem", topic)}</Notice>}
        {children(problem, course)}
      </div>
    </div>
  );
}
