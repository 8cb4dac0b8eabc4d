// A document is a text in the store, with the texts that came before and after it.

import { batch, untracked } from "@preact/signals";
import { parsed, refresh, store, stored, storedKeys, unsaved } from "./storage";

const MOST_STEPS = 500;
const MOST_CHARACTERS = 1_000_000;
/** Typing is one step until it pauses for so long. */
const PAUSE_MILLISECONDS = 700;

/** A text, as the lengths of the ends that it shares with another, and what lies between them. */
type Difference = [head: number, middle: string, tail: number];

export function difference(from: string, to: string): Difference {
  const most = Math.min(from.length, to.length);
  let [head, tail] = [0, 0];
  while (head < most && from[head] === to[head]) ++head;
  while (head + tail < most && from.at(-1 - tail) === to.at(-1 - tail)) ++tail;
  return [head, to.slice(head, to.length - tail), tail];
}

const patched = (from: string, [head, middle, tail]: Difference): string =>
  from.slice(0, head) + middle + from.slice(from.length - tail);

/** Texts in the store. The top one is whole, and each other is a difference from the one above. */
class Stack {
  constructor(readonly key: string) {}

  get isEmpty(): boolean {
    return (stored(this.key) ?? "[]") === "[]";
  }

  get texts(): string[] {
    let text = "";
    return this.steps.map((step) => (text = patched(text, step)));
  }

  push(text: string): void {
    const [top, ...rest] = this.steps;
    const below = top ? [difference(text, top[1]), ...rest] : [];
    let room = MOST_CHARACTERS;
    const kept = below.slice(0, MOST_STEPS - 1).filter((step) => (room -= step[1].length) >= 0);
    this.steps = [[0, text, 0], ...kept];
  }

  pop(): string | undefined {
    const [top, next, ...rest] = this.steps;
    this.steps = next ? [[0, patched(top[1], next), 0], ...rest] : [];
    return top?.[1];
  }

  clear(): void {
    if (!this.isEmpty) this.steps = [];
  }

  /** Drops the older half. */
  shorten(): void {
    store(this.key, JSON.stringify(this.steps.slice(0, this.steps.length / 2)));
  }

  private get steps(): Difference[] {
    const steps = parsed(stored(this.key));
    const isStep = (step: unknown) => Array.isArray(step) && typeof step[1] === "string";
    return Array.isArray(steps) && steps.every(isStep) ? (steps as Difference[]) : [];
  }

  private set steps(steps: Difference[]) {
    keep(this.key, JSON.stringify(steps));
  }
}

export const isHistory = (key: string): boolean => /^(past|future)\./.test(key);

/** Stores a text. If the store is full, the oldest steps of long histories make room. */
export function keep(key: string, text: string): void {
  const LONG = 10_000;
  const sizeOf = (key: string) => stored(key)?.length ?? 0;
  while (!store(key, text)) {
    const [longest] = storedKeys()
      .filter(
        (other) => isHistory(other) && !unsaved.peek().includes(other) && sizeOf(other) > LONG,
      )
      .sort((a, b) => sizeOf(b) - sizeOf(a));
    if (!longest) return;
    new Stack(longest).shorten();
  }
}

let gesture: object | undefined;

/** All edits are one step, until the function that this gives is called. */
export function beginOneStep(): () => void {
  gesture = {};
  return () => (gesture = undefined);
}

export interface Undoable {
  canUndo: boolean;
  canRedo: boolean;
  undo(): void;
  redo(): void;
}

export class Doc implements Undoable {
  private readonly past: Stack;
  private readonly future: Stack;
  /** This tab's last edit, which the next may go on with. */
  private last?: { text: string; gesture?: object; typedAt?: number };

  /** It holds `blank` until it is first edited. */
  constructor(
    private readonly key: string,
    private readonly blank = "",
  ) {
    this.past = new Stack(`past.${key}`);
    this.future = new Stack(`future.${key}`);
  }

  get exists(): boolean {
    return stored(this.key) !== null;
  }

  get text(): string {
    return stored(this.key) ?? this.blank;
  }

  /** For a document that is the query of an address. */
  get params(): URLSearchParams {
    return new URLSearchParams(this.text);
  }

  /** All that Undo and Redo can reach. */
  get versions(): string[] {
    return [this.text, ...this.past.texts, ...this.future.texts];
  }

  get canUndo(): boolean {
    return !this.past.isEmpty;
  }

  get canRedo(): boolean {
    return !this.future.isEmpty;
  }

  /** A step that Undo takes back, whichever tab wrote what it replaces. */
  edit(text: string, isTyping = false): void {
    this.change(() => {
      if (text === this.text) return;
      const { last } = this;
      const typedAt = isTyping ? performance.now() : undefined;
      const goesOn =
        last?.text === this.text &&
        (gesture
          ? gesture === last.gesture
          : (typedAt ?? NaN) - (last.typedAt ?? NaN) < PAUSE_MILLISECONDS);
      if (!goesOn) this.past.push(this.text);
      this.future.clear();
      keep(this.key, text);
      this.last = { text, gesture, typedAt };
    });
  }

  /** A change that is not worth a step, such as one of the view. It yields to another tab's. */
  amend(text: string): void {
    const known = untracked(() => this.text);
    this.change(() => this.text === known && text !== known && keep(this.key, text));
  }

  undo(): void {
    this.move(this.past, this.future);
  }

  redo(): void {
    this.move(this.future, this.past);
  }

  private move(from: Stack, to: Stack): void {
    this.change(() => {
      const text = from.pop();
      if (text === undefined) return;
      to.push(this.text);
      keep(this.key, text);
      this.last = undefined;
    });
  }

  private change(work: () => unknown): void {
    batch(() => {
      refresh([this.key, this.past.key, this.future.key]);
      untracked(work);
    });
  }
}
