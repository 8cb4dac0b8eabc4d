import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { quickEngine } from "../engine/client";
import type { Statement } from "../engine/types";
import { addressOf, type Page } from "../shell/address";
import { inLanguage } from "../shell/language";
import { say } from "../shell/words";
import { Notice } from "./Notice";
import { useAnswer } from "./useAnswer";
import { Waiting } from "./Waiting";

export function titleOf(problem: Statement): string {
  const title = inLanguage(problem.title);
  return title[0].toUpperCase() + title.slice(1);
}

interface Props {
  page: Page;
  topic: string;
  children: (problem: Statement, course: Statement[]) => ComponentChildren;
}

/** The list of the problems, beside the one that `topic` names. */
export function Course({ page, topic, children }: Props) {
  const { value: course, refusal } = useAnswer(() => quickEngine.call("statements"), []);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    if (current) list.current!.scrollLeft = current.offsetLeft - 48;
  }, [course, topic]);
  if (!course) return <Waiting refusal={refusal} />;

  const named = course.find(({ name, number }) => topic === name || topic === number);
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
