import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

interface Props {
  class: string;
  onFile: (file: File) => unknown;
  children: ComponentChildren;
}

/** Takes a dropped file before any of its children can. */
export function DropTarget({ class: classes, onFile, children }: Props) {
  const [isOver, setOver] = useState(false);
  return (
    <div
      class={`drop-target ${classes} ${isOver ? "over" : ""}`}
      onDragOver={({ dataTransfer }) => setOver(dataTransfer?.types.includes("Files") ?? false)}
      onDragLeave={() => setOver(false)}
      onDropCapture={(event) => {
        const file = event.dataTransfer?.files[0];
        if (!file) return;
        event.preventDefault();
        event.stopPropagation();
        setOver(false);
        onFile(file);
      }}
    >
      {children}
    </div>
  );
}
