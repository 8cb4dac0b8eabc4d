import { signal } from "@preact/signals";
import type { Words } from "../engine/types";
import { store, stored } from "./storage";

export type Language = keyof Words;

const wanted = stored("language") ?? navigator.languages.find((tag) => /^(en|ko)\b/.test(tag));
export const language = signal<Language>(wanted?.startsWith("ko") ? "ko" : "en");

export function switchLanguage(): void {
  language.value = language.value === "en" ? "ko" : "en";
  store("language", language.value);
}

export const inLanguage = (words: Words): string => words[language.value];

/** With commas, whatever its size. */
export const grouped = (whole: number | string): string => BigInt(whole).toLocaleString("en");

/** Makes `say(key, ...values)` of a table of [English, Korean], where {0} stands for a value. */
export function phrases<Key extends string>(table: Record<Key, [string, string]>) {
  const words = (key: Key, ...values: (string | number)[]): Words => {
    const [en, ko] = table[key].map((text) =>
      text.replace(/\{(\d)\}/g, (_, at: string) => String(values[Number(at)])),
    );
    return { en, ko };
  };
  const say = (key: Key, ...values: (string | number)[]): string =>
    inLanguage(words(key, ...values));
  return Object.assign(say, { words });
}
