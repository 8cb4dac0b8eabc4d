import { useLayoutEffect, useMemo } from "preact/hooks";
import type { ScriptLanguage, Statement } from "../engine/types";
import { isLink, LONGEST_PARAM, mirror, type Route } from "../shell/address";
import { keep } from "../shell/doc";
import { stored } from "../shell/storage";
import { draftsOf } from "./drafts";

/** The code in the editor. Code from a link is a guest, which leaves the visitor's own alone. */
export function useDraft(problem: Statement, language: ScriptLanguage, link?: Route) {
  const { own, guest, shownKey } = useMemo(() => draftsOf(problem, language), []);
  const show = (which: "own" | "guest") => keep(shownKey, which);

  useLayoutEffect(() => {
    const code = link?.params.get("code") ?? null;
    if (code === null || !isLink(link!, { exists: own.exists || guest.exists })) return;
    if (code !== own.text) guest.edit(code);
    show(code === own.text ? "own" : "guest");
  }, []);

  const isGuest = stored(shownKey) === "guest";
  const doc = isGuest ? guest : own;
  const source = doc.text;
  useLayoutEffect(() => {
    const code = source.length <= LONGEST_PARAM ? source : undefined;
    mirror("practise", problem.name, { language, code });
  }, [source]);

  return {
    doc,
    isGuest,
    hasGuest: guest.exists && guest.text !== own.text,
    show,
    adopt: () => (own.edit(guest.text), show("own")),
  };
}
