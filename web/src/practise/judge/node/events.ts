export type Listener = (...values: unknown[]) => unknown;

export class Emitter {
  private readonly listeners = new Map<string, Listener[]>();

  on(event: string, listener: Listener): this {
    this.listeners.set(event, [...(this.listeners.get(event) ?? []), listener]);
    return this;
  }

  addListener(event: string, listener: Listener): this {
    return this.on(event, listener);
  }

  once(event: string, listener: Listener): this {
    const single = (...values: unknown[]) => (this.off(event, single), listener(...values));
    return this.on(event, single);
  }

  off(event: string, listener: Listener): this {
    this.listeners.set(event, this.listeners.get(event)?.filter((one) => one !== listener) ?? []);
    return this;
  }

  emit(event: string, ...values: unknown[]): void {
    for (const listener of this.listeners.get(event) ?? []) listener.apply(this, values);
  }

  listenerCount(event: string): number {
    return this.listeners.get(event)?.length ?? 0;
  }
}

interface Task {
  due: number;
  work: () => unknown;
  isCancelled?: boolean;
}

/** Later work, in the order in which it is due. No timer really waits. */
export class Tasks {
  private readonly waiting: Task[] = [];
  private now = 0;

  readonly add = (work: () => unknown, delay = 0): Task => {
    const task = { due: this.now + delay, work };
    this.waiting.splice(this.waiting.findLastIndex(({ due }) => due <= task.due) + 1, 0, task);
    return task;
  };

  readonly cancel = (task?: Task): void => {
    if (task) task.isCancelled = true;
  };

  *[Symbol.iterator](): Generator<() => unknown> {
    for (let task; (task = this.waiting.shift());) {
      this.now = Math.max(this.now, task.due);
      if (!task.isCancelled) yield task.work;
    }
  }
}
