// The engines speak English. Their messages are looked up by their wording, as gettext does it.

import table from "./korean.txt?raw";

/** A blank holds a number, a quotation, a name with no colon, or anything. */
const BLANKS: Record<string, string> = { n: "[\\d,]+", q: '".*?"', w: '[^:"]+', "": ".*?" };

function patternOf(english: string): RegExp {
  const parts = english
    .split(/\{(\w?)\}/)
    .map((part, at) => (at % 2 ? `(${BLANKS[part]})` : part.replace(/[^\w ]/g, "\\$&")));
  return new RegExp(`^${parts.join("")}$`, "s");
}

const MESSAGES = table
  .split("\n")
  .map((line) => line.split(" => "))
  .filter((sides) => sides.length === 2)
  .map(([english, korean]) => ({ pattern: patternOf(english), korean }));

/** Undefined if the table lacks it. What fills a blank is looked up in its turn. */
export function inKorean(text: string): string | undefined {
  for (const { pattern, korean } of MESSAGES) {
    const values = pattern.exec(text)?.slice(1);
    if (!values) continue;
    return korean.replace(/\{(\d)\}/g, (_, at: number) => inKorean(values[at]) ?? values[at]);
  }
}
