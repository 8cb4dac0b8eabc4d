// All of the visitor's work, as one file.

import { Refusal } from "../engine/refusal";
import { Doc, isHistory, keep } from "./doc";
import { download, readText } from "./files";
import { allShelved, shelve } from "./shelf";
import { parsed, stored, storedKeys } from "./storage";
import { say } from "./words";

const FORMAT = "accrue work 1";
const MOST_MEGABYTES = 256;

type Texts = Record<string, string>;

interface Backup {
  format: string;
  store: Texts;
  shelf: Texts;
}

const isDoc = (key: string): boolean => /^(code\.|guest\.|lesson\.|life$|tile$)/.test(key);
const isPreference = (key: string): boolean => /^(language|theme|topic\..*)$/.test(key);

export async function exportWork(): Promise<void> {
  const keys = storedKeys().filter((key) => !isPreference(key));
  const store = Object.fromEntries(keys.sort().map((key) => [key, stored(key)!]));
  const backup: Backup = { format: FORMAT, store, shelf: await allShelved() };
  download("accrue-work.json", JSON.stringify(backup, null, 1), "application/json");
}

function isBackup(given: unknown): given is Backup {
  const { format, store, shelf } = Object(given) as Partial<Backup>;
  const areTexts = (texts?: Texts) =>
    texts instanceof Object && Object.values(texts).every((text) => typeof text === "string");
  return format === FORMAT && areTexts(store) && areTexts(shelf);
}

/**
 * Adds a file's work to what is here. A document that both have takes the file's text, as a step
 * that can be undone, and anything else that both have stays. Throws a Refusal for another file.
 */
export async function importWork(file: File): Promise<void> {
  const backup = parsed(await readText(file, MOST_MEGABYTES));
  if (!isBackup(backup)) throw new Refusal("input", say.words("notWork", file.name));
  for (const [name, text] of Object.entries(backup.shelf)) await shelve(text, name);
  const here = new Set(storedKeys().filter((key) => stored(key)));
  for (const [key, text] of Object.entries(backup.store)) {
    const owner = isHistory(key) ? key.slice(key.indexOf(".") + 1) : key;
    if (!here.has(owner)) keep(key, text);
    else if (isDoc(key)) new Doc(key).edit(text);
  }
}
