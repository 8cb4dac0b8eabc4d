// The ways in which Node.js reads standard input.

import { Buffer } from "buffer/";
import { EventEmitter } from "events/";
import { withTheRest } from "./lacking";
import type { Listener, Tasks } from "./tasks";

/** What has not been read yet. A character counts as a byte, as in every valid input. */
export class Input {
  private at = 0;

  constructor(readonly whole: string) {}

  get isOver(): boolean {
    return this.at >= this.whole.length;
  }

  text(most = Infinity): string {
    const text = this.whole.slice(this.at, this.at + most);
    this.at += text.length;
    return text;
  }

  line(): string {
    const end = this.whole.indexOf("\n", this.at);
    return end < 0 ? this.text() : this.text(end + 1 - this.at).slice(0, -1);
  }
}

/** As `fs` gives it, for an encoding or options that may name one. */
export function encoded(text: string, options?: unknown): string | Buffer {
  if (typeof options === "string" || (Object(options) as { encoding?: string }).encoding)
    return text;
  const { buffer, length } = new TextEncoder().encode(text);
  const bytes = Buffer.from(buffer, 0, length);
  // The package decodes byte by byte.
  const toString = (...range: []) =>
    range.length > 1
      ? Buffer.prototype.toString.apply(bytes, range)
      : new TextDecoder().decode(bytes);
  return Object.assign(bytes, { toString });
}

export function readableOf(input: Input, tasks: Tasks, options?: unknown) {
  // As in Node.js, so that a solution which takes one chunk for the whole input fails here too.
  const CHUNK = 65_536;
  const read = () => (input.isOver ? null : encoded(input.text(CHUNK), options));
  const stream = Object.assign(new EventEmitter(), {
    fd: 0,
    read,
    setEncoding: (name: string) => ((options = name), stream),
    resume: () => stream,
    pause: () => stream,
    destroy: () => stream,
    async *[Symbol.asyncIterator]() {
      while (!input.isOver) yield await Promise.resolve(read());
    },
  });
  const end = () => ["readable", "end", "close"].forEach((event) => stream.emit(event));
  const flow = () => {
    while (stream.listenerCount("data") > 0 && !input.isOver) stream.emit("data", read());
    // A reader of lines goes first.
    tasks.add(end);
  };
  stream.once("newListener", () => tasks.add(flow, INPUT_DELAY));
  return withTheRest("Readable", stream);
}

/** Input comes after the work that waits for nothing. */
const INPUT_DELAY = 0.5;

interface Ends {
  input: object;
  output?: { write(text: string): unknown };
}

export function lineReader(input: Input, tasks: Tasks, ends: Ends) {
  const prompt = (text: string) => ends.output?.write(text);
  let isClosed = false;
  let answer: Listener | undefined;
  const unread: string[] = [];
  let isIterated = false;
  const reader = Object.assign(new EventEmitter(), {
    ...ends,
    close() {
      if (isClosed) return;
      isClosed = true;
      reader.emit("close");
    },
    pause: () => reader,
    resume: () => reader,
    setPrompt() {},
    prompt: () => prompt("> "),
    question(text: string, listener?: Listener) {
      prompt(text);
      if (!listener) return new Promise((resolve) => (answer = resolve));
      answer = listener;
    },
    [Symbol.asyncIterator]() {
      isIterated = true;
      let at = 0;
      const next = async () => {
        if (!isClosed && unread.length === 0)
          await new Promise((wake) => reader.once("close", wake));
        return { done: at >= unread.length, value: unread[at++] };
      };
      const lines = { next, [Symbol.asyncIterator]: () => lines };
      return lines;
    },
  });
  tasks.add(() => {
    // Node.js goes on with the lines that it has read, even after `close`.
    while (!input.isOver) {
      const [line, asker] = [input.line(), answer];
      answer = undefined;
      if (asker) asker(line);
      else reader.emit("line", line);
      if (isIterated && !asker) unread.push(line);
    }
    tasks.add(() => reader.close());
  }, INPUT_DELAY);
  return withTheRest("Interface", reader);
}
