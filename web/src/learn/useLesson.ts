// A lesson's document: an input of its problem, and what the visitor is looking at.

import { useEffect, useMemo, useRef } from "preact/hooks";
import { courseEngine } from "../engine/client";
import { Refusal } from "../engine/refusal";
import { isLink, mirror, queryOf, wholeIn, type Params, type Route } from "../shell/address";
import { Doc } from "../shell/doc";
import { parsed } from "../shell/storage";
import { clamp, overlaid, tabulateGrid } from "../ui/lists";
import { useAnswer } from "../ui/useAnswer";
import type { Cell, FigureProps } from "./lesson";
import { lessonFor, type LessonName } from "./lessons";
import { say } from "./words";

/** Far more than any figure has room for, and little enough to solve at once. */
const LONGEST_INPUT = 800;

async function solve(name: LessonName, input: string) {
  const lesson = lessonFor(name);
  const tooLarge = new Refusal("input", say.words(lesson.room, LONGEST_INPUT));
  if (input.length > LONGEST_INPUT) throw tooLarge;
  const solved = await courseEngine.call("lesson", name, input);
  const lines = solved.input.trimEnd().split("\n");
  const given = lesson.read(lines.map((line) => line.split(" ")));
  if (!lesson.fits(given)) throw tooLarge;
  return { ...solved, given };
}

function focusIn(params: URLSearchParams): Cell | undefined {
  const [row, column] = (params.get("at") ?? "").split(",").map((part) => wholeIn(part, 0, 999));
  return row === undefined || column === undefined ? undefined : { row, column };
}

/** Rejects with a Refusal if the link is bad. */
async function arrive(route: Route, name: LessonName, doc: Doc): Promise<true> {
  if (!isLink(route, doc)) return true;
  const [input, at] = ["input", "at"].map((key) => route.params.get(key) ?? undefined);
  if (input !== undefined) await solve(name, input);
  doc.edit(queryOf({ input, at }));
  return true;
}

export function useLesson(name: LessonName, route: Route) {
  const lesson = lessonFor(name);
  const doc = useMemo(() => new Doc(`lesson.${name}`), []);
  const link = useAnswer(() => arrive(route, name, doc), []);
  const hasArrived = Boolean(link.value ?? link.refusal);
  const inputNow = () => doc.params.get("input") ?? lesson.start;
  const input = inputNow();
  const typed = useAnswer(
    async () => (hasArrived ? solve(name, input) : undefined),
    [input, hasArrived],
  );
  const example = useAnswer(() => solve(name, lesson.start), []);
  const solved = typed.value ?? (typed.refusal && example.value);

  useEffect(() => {
    const [input, at] = ["input", "at"].map((key) => doc.params.get(key) ?? undefined);
    if (hasArrived) mirror("learn", name, { input, at });
  }, [doc.text, hasArrived]);

  const textWith = (changes: Params) => queryOf({ ...Object.fromEntries(doc.params), ...changes });
  const written = useRef<{ input: string; given: object }>(undefined);
  const uncut = useRef<string>(undefined);

  const change: FigureProps<object, unknown>["change"] = (changes) => {
    const newest = written.current?.input === inputNow() ? written.current.given : solved!.given;
    const given = {
      ...newest,
      ...(changes instanceof Function ? changes(newest) : changes),
    };
    const input = lesson
      .write(given)
      .map((line) => `${line.join(" ")}\n`)
      .join("");
    written.current = { input, given };
    if (input !== inputNow())
      doc.edit(textWith(uncut.current ? { input, uncut: uncut.current } : { input }));
    uncut.current = undefined;
  };

  const resized: FigureProps<object, unknown>["resized"] = (numbers, rows, columns, random) => {
    const kept = parsed(doc.params.get("uncut"));
    const whole = overlaid(numbers, Array.isArray(kept) ? (kept as number[][]) : []);
    uncut.current = JSON.stringify(whole);
    return tabulateGrid(rows, columns, (row, column) => whole[row]?.[column] ?? random());
  };

  const { row, column } = focusIn(doc.params) ?? lesson.startFocus ?? { row: 0, column: 0 };
  const queries = solved && lesson.queriesIn?.(solved.given);
  return {
    doc,
    input,
    solved,
    change,
    resized,
    focus: { row: queries ? clamp(row, 0, queries - 1) : row, column },
    setFocus: ({ row, column }: Cell) => doc.amend(textWith({ at: `${row},${column}` })),
    type: (input: string) => doc.edit(textWith({ input, uncut: undefined }), true),
    refusals: { link: link.refusal, typed: typed.refusal, example: example.refusal },
  };
}
