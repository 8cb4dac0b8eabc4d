import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { ScriptLanguage } from "../engine/types";

const GRAMMARS = { python: pythonLanguage, javascript: javascriptLanguage };

/** Where the editor's grammar first gives up. A browser's own complaint names no line. */
export function lineOfSyntaxError(language: ScriptLanguage, source: string): number | undefined {
  const cursor = GRAMMARS[language].parser.parse(source).cursor();
  while (cursor.next()) {
    if (cursor.type.isError) return source.slice(0, cursor.from).split("\n").length;
  }
}

interface Props {
  label: string;
  language: ScriptLanguage;
  source: string;
  onChange: (source: string) => void;
  onSubmit: () => void;
}

/** A new `source` is an edit like any other, so the visitor can undo it. */
export function Editor(props: Props) {
  const { label, language, source } = props;
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const submit = { key: "Mod-Enter", run: () => (latest.current.onSubmit(), true) };
    const made = new EditorView({
      parent: parent.current!,
      doc: source,
      extensions: [
        GRAMMARS[language],
        indentUnit.of(language === "python" ? "    " : "  "),
        [history(), lineNumbers(), highlightActiveLine(), bracketMatching(), indentOnInput()],
        syntaxHighlighting(classHighlighter),
        keymap.of([submit, indentWithTab, ...defaultKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of(() => ({
          "aria-label": latest.current.label,
          tabindex: "0",
        })),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) latest.current.onChange(state.doc.toString());
        }),
      ],
    });
    view.current = made;
    return () => made.destroy();
  }, [language]);

  useLayoutEffect(() => {
    const { doc } = view.current!.state;
    if (doc.toString() === source) return;
    view.current!.dispatch({ changes: { from: 0, to: doc.length, insert: source } });
  }, [source]);

  useEffect(() => view.current!.dispatch(), [label]);

  return <div class="editor" ref={parent} />;
}
