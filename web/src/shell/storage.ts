// The one store: texts by name, which outlast the tab and are the same in every tab.

import { batch, signal, type Signal } from "@preact/signals";

const PREFIX = "accrue.";

const texts = new Map<string, Signal<string | null>>();

/** What only this tab holds, because the browser forbids storage or has no room in it. */
export const unsaved = signal<string[]>([]);

function read(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

function signalOf(key: string): Signal<string | null> {
  if (!texts.has(key)) texts.set(key, signal(read(key)));
  return texts.get(key)!;
}

/** A component or an effect that reads it follows it. */
export const stored = (key: string): string | null => signalOf(key).value;

/** Takes in what other tabs have stored under these keys. */
export function refresh(keys: Iterable<string> = texts.keys()): void {
  batch(() => {
    for (const key of keys) if (!unsaved.peek().includes(key)) signalOf(key).value = read(key);
  });
}

/** False if only this tab holds it. */
export function store(key: string, text: string): boolean {
  let isSaved = true;
  try {
    localStorage.setItem(PREFIX + key, text);
  } catch {
    isSaved = false;
  }
  const others = unsaved.peek().filter((other) => other !== key);
  if (isSaved === others.length < unsaved.peek().length) {
    unsaved.value = isSaved ? others : [...others, key];
  }
  signalOf(key).value = text;
  return isSaved;
}

export function storedKeys(): string[] {
  const keys = new Set(unsaved.peek());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
    }
  } catch {
    // Then all is unsaved.
  }
  return [...keys];
}

/** Undefined unless it is JSON. */
export function parsed(text: string | null): unknown {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}

addEventListener("storage", ({ key }) => {
  if (key === null) refresh();
  else if (key.startsWith(PREFIX)) refresh([key.slice(PREFIX.length)]);
});
// A tab that the browser had put to sleep has heard nothing.
addEventListener("pageshow", () => refresh());
