// The address is #/PAGE/TOPIC?KEY=VALUE. After the #, it needs no server and reaches none.

import { signal } from "@preact/signals";
import { Refusal } from "../engine/refusal";
import { store, stored } from "./storage";
import { say } from "./words";

export const PAGES = ["learn", "practise", "life", "tile"] as const;
export type Page = (typeof PAGES)[number];

export interface Route {
  page: string;
  topic: string;
  params: URLSearchParams;
  /** The page has shown this address before, so it is a reload or a step back, and no new link. */
  isOwn: boolean;
  /** How far down the visitor had scrolled then. */
  scroll: number;
  /** Counts up, so that a page can start afresh from each link. */
  visit: number;
}

const WAS_MIRRORED = "accrue.mirrored";

function tabStorage(): Storage | undefined {
  try {
    return sessionStorage;
  } catch {
    return undefined;
  }
}

/** A write of the address while a reload is under way makes the browser drop `history.state`. */
function isReloadOfMirror(): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return arrival?.type === "reload" && tabStorage()?.getItem(WAS_MIRRORED) === "true";
}

let visits = 0;

function readRoute(): Route {
  const [, path, query] = /^#?([^?]*)\??(.*)/s.exec(location.hash)!;
  const [page = "learn", ...topic] = path.split("/").filter(Boolean);
  const seen = history.state as { scroll?: number } | null;
  return {
    page,
    topic: topic.join("/"),
    params: new URLSearchParams(query),
    isOwn: seen !== null || (visits === 0 && isReloadOfMirror()),
    scroll: seen?.scroll ?? 0,
    visit: ++visits,
  };
}

/** Changes when a link is followed, and not when a page mirrors its document. */
export const route = signal(readRoute());

/** The problem at which a page was left. */
export const lastTopic = (page: Page): string => stored(`topic.${page}`) ?? "";

/** Whether a route brings something in. An address that only mirrors `doc` may be out of date. */
export function isLink({ params, isOwn }: Route, doc: { exists: boolean }): boolean {
  return params.size > 0 && !(isOwn && doc.exists);
}

/** Browsers differ in how long an address may be. All take a value of this many characters. */
export const LONGEST_PARAM = 60_000;

export type Params = Record<string, string | number | undefined>;

export function queryOf(params: Params): string {
  const query = new URLSearchParams();
  for (const [key, value] of Object.entries(params)) {
    if (value !== undefined) query.set(key, String(value));
  }
  return query.toString();
}

export function addressOf(page: Page, topic = "", params: Params = {}): string {
  const query = queryOf(params);
  return `#/${page}${topic && "/"}${topic}${query && "?"}${query}`;
}

/** Browsers limit how often an address may be written. */
const MILLISECONDS_BETWEEN_WRITES = 200;

/** The address that the page has mirrored in this visit, and the one that it wrote last. */
let mirrored: { wanted: string; written: string } | undefined;
let arrivedAt = location.hash;
let timer: number | undefined;

/** In full, and up to date. */
export function currentAddress(): string {
  if (mirrored?.written === location.hash) {
    history.replaceState({ scroll: scrollY }, "", mirrored.wanted);
    mirrored.written = location.hash;
  }
  return location.href;
}

function writeSoon(): void {
  timer ??= window.setTimeout(() => {
    timer = undefined;
    currentAddress();
  }, MILLISECONDS_BETWEEN_WRITES);
}

/** Puts what a page shows in the address. From then on, that address is no link to take in. */
export function mirror(page: Page, topic: string, params: Params): void {
  if (route.peek().page !== page) return;
  if (topic !== lastTopic(page)) store(`topic.${page}`, topic);
  mirrored = { wanted: addressOf(page, topic, params), written: mirrored?.written ?? arrivedAt };
  if (timer === undefined || history.state === null) currentAddress();
  writeSoon();
}

addEventListener("hashchange", () => {
  mirrored = undefined;
  arrivedAt = location.hash;
  route.value = readRoute();
});
addEventListener("scroll", writeSoon);
addEventListener("pagehide", () => {
  // A second reload may come before the page has mirrored anything.
  tabStorage()?.setItem(WAS_MIRRORED, String(!!mirrored || route.peek().isOwn));
});
addEventListener("click", ({ target }) => (target as Element).closest("a") && currentAddress());

/** A number of a link. Undefined if it is missing, malformed or out of range. */
export function numberIn(text: string | null | undefined, least: number, most: number) {
  const number = text?.trim() ? Number(text) : NaN;
  return number >= least && number <= most ? number : undefined;
}

export function wholeIn(text: string | null | undefined, least: number, most: number) {
  const number = numberIn(text, least, most);
  return Number.isInteger(number) ? number : undefined;
}

export const badParam = (name: string): Refusal =>
  new Refusal("input", say.words("badParam", name));
