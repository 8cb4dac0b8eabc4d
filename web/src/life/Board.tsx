import { effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isDark } from "../shell/theme";
import { useStrokes } from "../ui/useStrokes";
import { cursor, handlers, strokes, tool } from "./gestures";
import { Painter } from "./painter";
import { say } from "./words";
import { player } from "./world";

/** A finer screen would cost frames, and show nothing more. */
const MOST_PIXEL_RATIO = 2;

export function Board() {
  const canvas = useRef<HTMLCanvasElement>(null);
  useStrokes(canvas, strokes);
  useLayoutEffect(() => {
    const element = canvas.current!;
    const measure = () => {
      const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
      const inPixels = (length: number) => Math.max(Math.round(length * ratio), 1);
      const [width, height] = [element.clientWidth, element.clientHeight].map(inPixels);
      player.size.value = { width, height, ratio };
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    const painter = new Painter(element);
    const stopPainting = effect(() => {
      const frame = player.frame.value;
      if (!frame) return;
      painter.paint({
        frame,
        camera: player.camera.value,
        screen: player.screen.value,
        cursor: cursor.value ?? player.inspected.value,
        isDark: isDark.value,
      });
    });
    return () => (observer.disconnect(), stopPainting());
  }, []);
  return (
    <canvas
      ref={canvas}
      class={`board strokes ${tool.value}`}
      role="application"
      tabIndex={0}
      aria-label={say("board")}
      aria-describedby="life-keys"
      {...handlers}
    />
  );
}
