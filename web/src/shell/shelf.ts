// Texts that are too long for the store. A document holds only the name of one.

import { createStore, delMany, entries, get, keys, set } from "idb-keyval";
import { signal } from "@preact/signals";

const shelf = createStore("accrue", "shelf");
const inThisTab = new Map<string, string>();

/** Whether the browser has refused to keep one. */
export const isShelfFull = signal(false);

/** Gives its name, which starts with the time. */
export async function shelve(text: string, name = newName()): Promise<string> {
  try {
    await set(name, text, shelf);
  } catch {
    inThisTab.set(name, text);
    isShelfFull.value = true;
  }
  return name;
}

const newName = (): string => `${Date.now()}-${Math.random().toString(36).slice(2)}`;

export const unshelve = async (name: string): Promise<string | undefined> =>
  inThisTab.get(name) ?? get<string>(name, shelf);

export async function allShelved(): Promise<Record<string, string>> {
  const saved = await entries<string, string>(shelf).catch(() => []);
  return Object.fromEntries([...saved, ...inThisTab]);
}

/** Drops the others, unless they are so new that another tab may be about to name them. */
export async function keepOnly(names: Set<string | null>): Promise<void> {
  const isStale = (name: string) => !names.has(name) && Date.now() - parseInt(name) > 60_000;
  await delMany((await keys<string>(shelf)).filter(isStale), shelf);
}
