import { useLayoutEffect } from "preact/hooks";
import type { Undoable } from "../shell/doc";
import { say } from "../shell/words";
import { IconButton } from "./Icon";
import { isForText, keyOf } from "./keys";

/** While they are shown, their usual keys work too. */
export function UndoButtons({ doc }: { doc: Undoable }) {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const key = keyOf(event);
      const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
      if (!isCommand || isForText(event.target) || (key !== "z" && key !== "y")) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) doc.redo();
      else doc.undo();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [doc]);
  return (
    <div class="together">
      <IconButton
        icon="undo"
        label={say("undo")}
        disabled={!doc.canUndo}
        onClick={() => doc.undo()}
      />
      <IconButton
        icon="redo"
        label={say("redo")}
        disabled={!doc.canRedo}
        onClick={() => doc.redo()}
      />
    </div>
  );
}
