import { defaultKeymap, indentWithTab } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Transaction } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { ScriptLanguage } from "../engine/types";
import { difference, type Doc } from "../shell/doc";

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
  doc: Doc;
  onSubmit: () => void;
}

/** A paste, or anything that takes a selection away, is a step of its own for Undo. */
function isTyping(change: Transaction): boolean {
  const isKey = !["input.paste", "input.drop", "delete.cut"].some((kind) =>
    change.isUserEvent(kind),
  );
  return isKey && change.startState.selection.main.empty;
}

/** It has no history of its own, but uses that of `doc`. */
export function Editor(props: Props) {
  const { label, language, doc } = props;
  const source = doc.text.replace(/\r\n?/g, "\n");
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const bound = (key: string, run: () => void) => ({ key, run: () => (run(), true) });
    const keys = [
      bound("Mod-Enter", () => latest.current.onSubmit()),
      bound("Mod-z", () => doc.undo()),
      bound("Mod-y", () => doc.redo()),
      bound("Mod-Shift-z", () => doc.redo()),
    ];
    const made = new EditorView({
      parent: parent.current!,
      doc: source,
      extensions: [
        GRAMMARS[language],
        indentUnit.of(language === "python" ? "    " : "  "),
        [lineNumbers(), highlightActiveLine(), bracketMatching(), indentOnInput()],
        syntaxHighlighting(classHighlighter),
        keymap.of([...keys, indentWithTab, ...defaultKeymap]),
        EditorView.contentAttributes.of(() => ({
          "aria-label": latest.current.label,
          tabindex: "0",
        })),
        EditorView.domEventHandlers({
          // From a menu, or a phone's gesture.
          beforeinput({ inputType }) {
            if (inputType === "historyUndo") doc.undo();
            if (inputType === "historyRedo") doc.redo();
            return inputType.startsWith("history");
          },
        }),
        EditorView.updateListener.of(({ docChanged, state, transactions }) => {
          if (!docChanged || transactions.some((one) => one.annotation(Transaction.remote))) return;
          doc.edit(state.doc.toString(), transactions.every(isTyping));
        }),
      ],
    });
    view.current = made;
    return () => made.destroy();
  }, [doc]);

  useLayoutEffect(() => {
    const shown = view.current!.state.doc.toString();
    if (shown === source) return;
    const [from, insert, tail] = difference(shown, source);
    view.current!.dispatch({
      changes: { from, to: shown.length - tail, insert },
      selection: { anchor: from + insert.length },
      scrollIntoView: view.current!.hasFocus,
      annotations: Transaction.remote.of(true),
    });
  }, [source]);

  useEffect(() => view.current!.dispatch(), [label]);

  return <div class="editor" ref={parent} />;
}
