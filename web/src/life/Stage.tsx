// The board, with the controls above it and the readings below.

import { useComputed } from "@preact/signals";
import { grouped } from "../shell/language";
import { Choice } from "../ui/Choice";
import { Icon, IconButton } from "../ui/Icon";
import { NumberField } from "../ui/NumberField";
import { UndoButtons } from "../ui/UndoButtons";
import { Busy } from "../ui/Waiting";
import { Board } from "./Board";
import { brush, tool, zoom, type Tool } from "./gestures";
import { say } from "./words";
import { engine, fit, history, player, rewind, step, togglePlay } from "./world";

/** Generations a second. No pattern reaches the last. */
const SPEEDS = [2, 10, 30, 60, 300, 1e8];

function Transport() {
  const isRunning = useComputed(() => player.isRunning).value;
  return (
    <div class="controls">
      <div class="together">
        <button class="primary play" onClick={togglePlay}>
          <Icon name={isRunning ? "pause" : "play"} />
          {say(isRunning ? "pause" : "play")}
        </button>
        <IconButton icon="step" label={say("step")} onClick={() => step(1)} />
        <IconButton icon="reset" label={say("rewind")} onClick={rewind} />
      </div>
      <UndoButtons doc={history} />
      <select
        aria-label={say("speed")}
        value={player.speed.value}
        onChange={({ currentTarget }) => (player.speed.value = Number(currentTarget.value))}
      >
        {SPEEDS.map((speed) => (
          <option value={speed}>
            {speed === SPEEDS.at(-1) ? say("fastest") : say("perSecond", speed)}
          </option>
        ))}
      </select>
      <Tools />
    </div>
  );
}

function Tools() {
  const states = useComputed(() => player.frame.value?.status.states ?? 2).value;
  const choose = (chosen: Tool) => {
    const { x, y } = player.camera.value;
    tool.value = chosen;
    player.inspected.value = chosen === "inspect" ? { x: Math.floor(x), y: Math.floor(y) } : null;
  };
  return (
    <div class="controls last">
      {tool.value === "draw" && states > 2 && (
        <NumberField
          label={say("state")}
          value={Math.min(brush.value, states - 1)}
          least={1}
          most={states - 1}
          onChange={(state) => (brush.value = state)}
        />
      )}
      <Choice
        label={say("tool")}
        options={{ move: say("move"), draw: say("draw"), inspect: say("inspect") }}
        value={tool.value}
        onChange={choose}
      />
    </div>
  );
}

function Readings() {
  const status = player.frame.value?.status;
  const reading = (name: string, value = "…") => (
    <div>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
  return (
    <dl class="readings">
      {reading(say("generation"), status && grouped(status.generation))}
      {reading(say("population"), status && grouped(status.population))}
      {reading(
        say("box"),
        status && `${grouped(status.box.width)} × ${grouped(status.box.height)}`,
      )}
    </dl>
  );
}

function Inspection() {
  if (tool.value !== "inspect") return null;
  const seen = player.frame.value?.window;
  const nameOf = (state: number) =>
    state > 1 ? say("inState", state) : say(state ? "alive" : "dead");
  return (
    <p class="inspection" aria-live={player.isRunning ? "off" : "polite"}>
      {seen
        ? say("window", grouped(seen.count), nameOf(seen.state), nameOf(seen.nextState))
        : say("pickCell")}
    </p>
  );
}

export function Stage() {
  return (
    <>
      <Transport />
      <div class="stage">
        <Board />
        {engine.isSlow.value && <Busy label={say("slow")} onStop={() => engine.interrupt()} />}
        <div class="together">
          <IconButton icon="minus" label={say("zoomOut")} onClick={() => zoom(-1)} />
          <IconButton icon="plus" label={say("zoomIn")} onClick={() => zoom(1)} />
          <IconButton icon="fit" label={say("fit")} onClick={fit} />
        </div>
      </div>
      <Readings />
      <Inspection />
    </>
  );
}
