// The visitor's code, for each problem and language.

import { Refusal } from "../engine/refusal";
import type { ScriptLanguage, Statement } from "../engine/types";
import { readText } from "../shell/files";
import { Doc } from "../shell/doc";
import { say } from "./words";

const PROGRAMS: Record<ScriptLanguage, string> = {
  python: "import sys\n\ninput = sys.stdin.readline\n\n",
  javascript: 'const lines = require("fs").readFileSync(0, "utf8").trimEnd().split("\\n");\n\n',
};

function blank({ signatures }: Statement, language: ScriptLanguage): string {
  if (!signatures) return PROGRAMS[language];
  return language === "python"
    ? `${/def .*/.exec(signatures.en)![0]}:\n    return 0\n`
    : `${/function .*/.exec(signatures.en)![0]} {\n  return 0;\n}\n`;
}

/** The visitor's own code, and apart from it the code that last came in a link. */
export function draftsOf(problem: Statement, language: ScriptLanguage) {
  const name = `${problem.name}.${language}`;
  const own = new Doc(`code.${name}`, blank(problem, language));
  return {
    own,
    guest: new Doc(`guest.${name}`, blank(problem, language)),
    shownKey: `shown.${name}`,
  };
}

/** What is copied from a web page has no-break spaces, which the program also reads as plain. */
export const withPlainSpaces = (text: string): string => text.replaceAll("\u00a0", " ");

export const EXTENSIONS: Record<ScriptLanguage, string> = { python: ".py", javascript: ".js" };

/** Throws a Refusal unless it is a source in `language`. */
export async function readSource(file: File, language: ScriptLanguage): Promise<string> {
  if (!file.name.toLowerCase().endsWith(EXTENSIONS[language])) {
    throw new Refusal("input", say.words("otherLanguage", file.name, EXTENSIONS[language]));
  }
  return (await readText(file, 1)).replace(/\r\n?/g, "\n");
}
