// The address is #/PAGE/TOPIC?KEY=VALUE. After the #, it needs no server and reaches none.

import { signal } from "@preact/signals";
import { Refusal } from "../engine/refusal";
import { say } from "./words";

export const PAGES = ["learn", "practise", "life", "tile"] as const;
export type Page = (typeof PAGES)[number];

export interface Route {
  page: string;
  topic: string;
  params: URLSearchParams;
  /** The page wrote this address itself, so it is a reload or a step back and no stranger's link. */
  isOwn: boolean;
  /** Counts up, so that a page can start afresh from each link. */
  visit: number;
}

let visits = 0;

function readRoute(): Route {
  const [, page, topic = "", query = ""] = /^#?\/?([^/?]*)\/?([^?]*)\??(.*)/s.exec(location.hash)!;
  const isOwn = history.state === "own";
  return {
    page: page || "learn",
    topic,
    params: new URLSearchParams(query),
    isOwn,
    visit: ++visits,
  };
}

/** Changes when a link is followed, and not when a page records its state. */
export const route = signal(readRoute());

/** Where each page was left. */
export const lastAddress = signal<Partial<Record<Page, string>>>({});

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

let unwritten: { address: string; from: string } | undefined;
let timer = 0;

/** Puts what a page shows in the address. Browsers limit how often, so it waits for a pause. */
export function record(page: Page, topic: string, params: Params): void {
  const address = addressOf(page, topic, params);
  lastAddress.value = { ...lastAddress.peek(), [page]: address };
  if (route.peek().page !== page) return;
  unwritten = { address, from: location.hash };
  clearTimeout(timer);
  timer = window.setTimeout(currentAddress, 200);
}

/** In full, and up to date. */
export function currentAddress(): string {
  if (unwritten?.from === location.hash) history.replaceState("own", "", unwritten.address);
  unwritten = undefined;
  return location.href;
}

addEventListener("hashchange", () => {
  unwritten = undefined;
  route.value = readRoute();
});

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
